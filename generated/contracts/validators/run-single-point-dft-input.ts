// Generated from schemas/ by `npm run generate`. Do not edit.
// @ts-nocheck: Ajv's compiled code is plain JavaScript.
import type { Validator } from '../contract.js';
import type { RunSinglePointDftInput } from '../arguments.js';

"use strict";var compiled=(()=>{var _=(p,i)=>()=>{try{return i||p((i={exports:{}}).exports,i),i.exports}catch(m){throw i=0,m}};var b=_(d=>{"use strict";Object.defineProperty(d,"__esModule",{value:!0});function w(p){let i=p.length,m=0,a=0,u;for(;a<i;)m++,u=p.charCodeAt(a++),u>=55296&&u<=56319&&a<i&&(u=p.charCodeAt(a),(u&64512)===
56320&&a++);return m}d.default=w;w.code='require("ajv/dist/runtime/ucs2length").default'});var N=_((F,g)=>{g.exports=y;g.exports.default=y;var h={type:"object",properties:{input_pdb:{type:"string",minLength:1},max_cycles:{type:"integer",minimum:1},charge:{type:"integer"},ligand_charge:{type:"\
string",minLength:1},multiplicity:{type:"integer",minimum:1},func_basis:{type:"string",minLength:1},dft_engine:{type:"string",enum:["gpu","cpu"]},out_dir:{type:"string",minLength:1},resources:{type:"o\
bject",properties:{partition:{type:"string",pattern:"^\\w[\\w.,-]*$"},account:{type:"string",pattern:"^\\w[\\w.,-]*$"},gpus:{type:"integer",minimum:0},cpus:{type:"integer",minimum:1},memory_gb:{type:"\
number",exclusiveMinimum:0},time_minutes:{type:"integer",minimum:1}},additionalProperties:!1},dry_run:{type:"boolean"},extra_args:{type:"array",items:{type:"string"}},timeout_seconds:{type:"number",exclusiveMinimum:0},
wait_seconds:{type:"number",minimum:0},allow:{type:"array",items:{type:"string",enum:["several_frames","missing_hydrogens","overlapping_atoms","impossible_valence","no_bonds","atom_order","identical_e\
nds","several_copies","missing_ligand_charge","unused_ligand_charge","protonation_mismatch"]}},ref_pdb:{type:"string",minLength:1}},required:["input_pdb"],additionalProperties:!1},k=Object.prototype.hasOwnProperty,
c=b().default,P=new RegExp("^\\w[\\w.,-]*$","u");function y(p,{instancePath:i="",parentData:m,parentDataProperty:a,rootData:u=p,dynamicAnchors:x={}}={}){let e=null,n=0,f=y.evaluated;if(f.dynamicProps&&
(f.props=void 0),f.dynamicItems&&(f.items=void 0),p&&typeof p=="object"&&!Array.isArray(p)){if(p.input_pdb===void 0){let s={instancePath:i,schemaPath:"#/required",keyword:"required",params:{missingProperty:"\
input_pdb"}};e===null?e=[s]:e.push(s),n++}for(let s in p)if(!k.call(h.properties,s)){let r={instancePath:i,schemaPath:"#/additionalProperties",keyword:"additionalProperties",params:{additionalProperty:s}};
e===null?e=[r]:e.push(r),n++}if(p.input_pdb!==void 0){let s=p.input_pdb;if(typeof s=="string"){if(c(s)<1){let r={instancePath:i+"/input_pdb",schemaPath:"#/properties/input_pdb/minLength",keyword:"minL\
ength",params:{limit:1}};e===null?e=[r]:e.push(r),n++}}else{let r={instancePath:i+"/input_pdb",schemaPath:"#/properties/input_pdb/type",keyword:"type",params:{type:"string"}};e===null?e=[r]:e.push(r),
n++}}if(p.max_cycles!==void 0){let s=p.max_cycles;if(!(typeof s=="number"&&!(s%1)&&!isNaN(s)&&isFinite(s))){let r={instancePath:i+"/max_cycles",schemaPath:"#/properties/max_cycles/type",keyword:"type",
params:{type:"integer"}};e===null?e=[r]:e.push(r),n++}if(typeof s=="number"&&isFinite(s)&&(s<1||isNaN(s))){let r={instancePath:i+"/max_cycles",schemaPath:"#/properties/max_cycles/minimum",keyword:"min\
imum",params:{comparison:">=",limit:1}};e===null?e=[r]:e.push(r),n++}}if(p.charge!==void 0){let s=p.charge;if(!(typeof s=="number"&&!(s%1)&&!isNaN(s)&&isFinite(s))){let r={instancePath:i+"/charge",schemaPath:"\
#/properties/charge/type",keyword:"type",params:{type:"integer"}};e===null?e=[r]:e.push(r),n++}}if(p.ligand_charge!==void 0){let s=p.ligand_charge;if(typeof s=="string"){if(c(s)<1){let r={instancePath:i+
"/ligand_charge",schemaPath:"#/properties/ligand_charge/minLength",keyword:"minLength",params:{limit:1}};e===null?e=[r]:e.push(r),n++}}else{let r={instancePath:i+"/ligand_charge",schemaPath:"#/propert\
ies/ligand_charge/type",keyword:"type",params:{type:"string"}};e===null?e=[r]:e.push(r),n++}}if(p.multiplicity!==void 0){let s=p.multiplicity;if(!(typeof s=="number"&&!(s%1)&&!isNaN(s)&&isFinite(s))){
let r={instancePath:i+"/multiplicity",schemaPath:"#/properties/multiplicity/type",keyword:"type",params:{type:"integer"}};e===null?e=[r]:e.push(r),n++}if(typeof s=="number"&&isFinite(s)&&(s<1||isNaN(s))){
let r={instancePath:i+"/multiplicity",schemaPath:"#/properties/multiplicity/minimum",keyword:"minimum",params:{comparison:">=",limit:1}};e===null?e=[r]:e.push(r),n++}}if(p.func_basis!==void 0){let s=p.
func_basis;if(typeof s=="string"){if(c(s)<1){let r={instancePath:i+"/func_basis",schemaPath:"#/properties/func_basis/minLength",keyword:"minLength",params:{limit:1}};e===null?e=[r]:e.push(r),n++}}else{
let r={instancePath:i+"/func_basis",schemaPath:"#/properties/func_basis/type",keyword:"type",params:{type:"string"}};e===null?e=[r]:e.push(r),n++}}if(p.dft_engine!==void 0){let s=p.dft_engine;if(typeof s!=
"string"){let r={instancePath:i+"/dft_engine",schemaPath:"#/properties/dft_engine/type",keyword:"type",params:{type:"string"}};e===null?e=[r]:e.push(r),n++}if(!(s==="gpu"||s==="cpu")){let r={instancePath:i+
"/dft_engine",schemaPath:"#/properties/dft_engine/enum",keyword:"enum",params:{allowedValues:h.properties.dft_engine.enum}};e===null?e=[r]:e.push(r),n++}}if(p.out_dir!==void 0){let s=p.out_dir;if(typeof s==
"string"){if(c(s)<1){let r={instancePath:i+"/out_dir",schemaPath:"#/properties/out_dir/minLength",keyword:"minLength",params:{limit:1}};e===null?e=[r]:e.push(r),n++}}else{let r={instancePath:i+"/out_d\
ir",schemaPath:"#/properties/out_dir/type",keyword:"type",params:{type:"string"}};e===null?e=[r]:e.push(r),n++}}if(p.resources!==void 0){let s=p.resources;if(s&&typeof s=="object"&&!Array.isArray(s)){
for(let r in s)if(!(r==="partition"||r==="account"||r==="gpus"||r==="cpus"||r==="memory_gb"||r==="time_minutes")){let t={instancePath:i+"/resources",schemaPath:"#/properties/resources/additionalProper\
ties",keyword:"additionalProperties",params:{additionalProperty:r}};e===null?e=[t]:e.push(t),n++}if(s.partition!==void 0){let r=s.partition;if(typeof r=="string"){if(!P.test(r)){let t={instancePath:i+
"/resources/partition",schemaPath:"#/properties/resources/properties/partition/pattern",keyword:"pattern",params:{pattern:"^\\w[\\w.,-]*$"}};e===null?e=[t]:e.push(t),n++}}else{let t={instancePath:i+"/\
resources/partition",schemaPath:"#/properties/resources/properties/partition/type",keyword:"type",params:{type:"string"}};e===null?e=[t]:e.push(t),n++}}if(s.account!==void 0){let r=s.account;if(typeof r==
"string"){if(!P.test(r)){let t={instancePath:i+"/resources/account",schemaPath:"#/properties/resources/properties/account/pattern",keyword:"pattern",params:{pattern:"^\\w[\\w.,-]*$"}};e===null?e=[t]:e.
push(t),n++}}else{let t={instancePath:i+"/resources/account",schemaPath:"#/properties/resources/properties/account/type",keyword:"type",params:{type:"string"}};e===null?e=[t]:e.push(t),n++}}if(s.gpus!==
void 0){let r=s.gpus;if(!(typeof r=="number"&&!(r%1)&&!isNaN(r)&&isFinite(r))){let t={instancePath:i+"/resources/gpus",schemaPath:"#/properties/resources/properties/gpus/type",keyword:"type",params:{type:"\
integer"}};e===null?e=[t]:e.push(t),n++}if(typeof r=="number"&&isFinite(r)&&(r<0||isNaN(r))){let t={instancePath:i+"/resources/gpus",schemaPath:"#/properties/resources/properties/gpus/minimum",keyword:"\
minimum",params:{comparison:">=",limit:0}};e===null?e=[t]:e.push(t),n++}}if(s.cpus!==void 0){let r=s.cpus;if(!(typeof r=="number"&&!(r%1)&&!isNaN(r)&&isFinite(r))){let t={instancePath:i+"/resources/cp\
us",schemaPath:"#/properties/resources/properties/cpus/type",keyword:"type",params:{type:"integer"}};e===null?e=[t]:e.push(t),n++}if(typeof r=="number"&&isFinite(r)&&(r<1||isNaN(r))){let t={instancePath:i+
"/resources/cpus",schemaPath:"#/properties/resources/properties/cpus/minimum",keyword:"minimum",params:{comparison:">=",limit:1}};e===null?e=[t]:e.push(t),n++}}if(s.memory_gb!==void 0){let r=s.memory_gb;
if(typeof r=="number"&&isFinite(r)){if(r<=0||isNaN(r)){let t={instancePath:i+"/resources/memory_gb",schemaPath:"#/properties/resources/properties/memory_gb/exclusiveMinimum",keyword:"exclusiveMinimum",
params:{comparison:">",limit:0}};e===null?e=[t]:e.push(t),n++}}else{let t={instancePath:i+"/resources/memory_gb",schemaPath:"#/properties/resources/properties/memory_gb/type",keyword:"type",params:{type:"\
number"}};e===null?e=[t]:e.push(t),n++}}if(s.time_minutes!==void 0){let r=s.time_minutes;if(!(typeof r=="number"&&!(r%1)&&!isNaN(r)&&isFinite(r))){let t={instancePath:i+"/resources/time_minutes",schemaPath:"\
#/properties/resources/properties/time_minutes/type",keyword:"type",params:{type:"integer"}};e===null?e=[t]:e.push(t),n++}if(typeof r=="number"&&isFinite(r)&&(r<1||isNaN(r))){let t={instancePath:i+"/r\
esources/time_minutes",schemaPath:"#/properties/resources/properties/time_minutes/minimum",keyword:"minimum",params:{comparison:">=",limit:1}};e===null?e=[t]:e.push(t),n++}}}else{let r={instancePath:i+
"/resources",schemaPath:"#/properties/resources/type",keyword:"type",params:{type:"object"}};e===null?e=[r]:e.push(r),n++}}if(p.dry_run!==void 0&&typeof p.dry_run!="boolean"){let s={instancePath:i+"/d\
ry_run",schemaPath:"#/properties/dry_run/type",keyword:"type",params:{type:"boolean"}};e===null?e=[s]:e.push(s),n++}if(p.extra_args!==void 0){let s=p.extra_args;if(Array.isArray(s)){let r=s.length;for(let t=0;t<
r;t++)if(typeof s[t]!="string"){let o={instancePath:i+"/extra_args/"+t,schemaPath:"#/properties/extra_args/items/type",keyword:"type",params:{type:"string"}};e===null?e=[o]:e.push(o),n++}}else{let r={
instancePath:i+"/extra_args",schemaPath:"#/properties/extra_args/type",keyword:"type",params:{type:"array"}};e===null?e=[r]:e.push(r),n++}}if(p.timeout_seconds!==void 0){let s=p.timeout_seconds;if(typeof s==
"number"&&isFinite(s)){if(s<=0||isNaN(s)){let r={instancePath:i+"/timeout_seconds",schemaPath:"#/properties/timeout_seconds/exclusiveMinimum",keyword:"exclusiveMinimum",params:{comparison:">",limit:0}};
e===null?e=[r]:e.push(r),n++}}else{let r={instancePath:i+"/timeout_seconds",schemaPath:"#/properties/timeout_seconds/type",keyword:"type",params:{type:"number"}};e===null?e=[r]:e.push(r),n++}}if(p.wait_seconds!==
void 0){let s=p.wait_seconds;if(typeof s=="number"&&isFinite(s)){if(s<0||isNaN(s)){let r={instancePath:i+"/wait_seconds",schemaPath:"#/properties/wait_seconds/minimum",keyword:"minimum",params:{comparison:"\
>=",limit:0}};e===null?e=[r]:e.push(r),n++}}else{let r={instancePath:i+"/wait_seconds",schemaPath:"#/properties/wait_seconds/type",keyword:"type",params:{type:"number"}};e===null?e=[r]:e.push(r),n++}}
if(p.allow!==void 0){let s=p.allow;if(Array.isArray(s)){let r=s.length;for(let t=0;t<r;t++){let o=s[t];if(typeof o!="string"){let l={instancePath:i+"/allow/"+t,schemaPath:"#/properties/allow/items/typ\
e",keyword:"type",params:{type:"string"}};e===null?e=[l]:e.push(l),n++}if(!(o==="several_frames"||o==="missing_hydrogens"||o==="overlapping_atoms"||o==="impossible_valence"||o==="no_bonds"||o==="atom_\
order"||o==="identical_ends"||o==="several_copies"||o==="missing_ligand_charge"||o==="unused_ligand_charge"||o==="protonation_mismatch")){let l={instancePath:i+"/allow/"+t,schemaPath:"#/properties/all\
ow/items/enum",keyword:"enum",params:{allowedValues:h.properties.allow.items.enum}};e===null?e=[l]:e.push(l),n++}}}else{let r={instancePath:i+"/allow",schemaPath:"#/properties/allow/type",keyword:"typ\
e",params:{type:"array"}};e===null?e=[r]:e.push(r),n++}}if(p.ref_pdb!==void 0){let s=p.ref_pdb;if(typeof s=="string"){if(c(s)<1){let r={instancePath:i+"/ref_pdb",schemaPath:"#/properties/ref_pdb/minLe\
ngth",keyword:"minLength",params:{limit:1}};e===null?e=[r]:e.push(r),n++}}else{let r={instancePath:i+"/ref_pdb",schemaPath:"#/properties/ref_pdb/type",keyword:"type",params:{type:"string"}};e===null?e=
[r]:e.push(r),n++}}}else{let s={instancePath:i,schemaPath:"#/type",keyword:"type",params:{type:"object"}};e===null?e=[s]:e.push(s),n++}return y.errors=e,n===0}y.evaluated={props:!0,dynamicProps:!1,dynamicItems:!1}});return N();})();

export const validateRunSinglePointDftInput: Validator<RunSinglePointDftInput> = compiled;

validateRunSinglePointDftInput.schema = {
  "description": "What every tool that computes energies takes.",
  "type": "object",
  "properties": {
    "input_pdb": {
      "type": "string",
      "description": "Structure: PDB, mmCIF, XYZ or GJF.",
      "minLength": 1,
      "x-path": "input",
      "x-flag": ["-i", "--input"]
    },
    "max_cycles": {
      "type": "integer",
      "description": "Cap on SCF cycles; default 100.",
      "minimum": 1,
      "x-flag": ["--scf-max-cycles", "--max-cycle"]
    },
    "charge": {
      "type": "integer",
      "description": "Total charge; required for XYZ. Beats ligand_charge.",
      "x-flag": ["-q", "--charge"]
    },
    "ligand_charge": {
      "type": "string",
      "description": "Ligand charges (PRE:-2,SAM:1), to derive the total of a PDB.",
      "minLength": 1,
      "x-flag": ["-l", "--ligand-charge"]
    },
    "multiplicity": {
      "type": "integer",
      "description": "2S+1; default 1.",
      "minimum": 1,
      "x-flag": ["-m", "--multiplicity"]
    },
    "func_basis": {
      "type": "string",
      "description": "DFT method; default wb97m-v/def2-svp.",
      "minLength": 1,
      "x-flag": ["--func-basis", "--dft-func-basis"]
    },
    "dft_engine": {
      "type": "string",
      "enum": ["gpu", "cpu"],
      "description": "Default gpu if installed, else cpu.",
      "x-flag": ["--dft-engine", "--engine"]
    },
    "out_dir": {
      "type": "string",
      "description": "Output folder; default a new one.",
      "minLength": 1,
      "x-path": "directory",
      "x-flag": ["--out-dir", "-o"]
    },
    "resources": {
      "type": "object",
      "description": "Under Slurm only.",
      "properties": {
        "partition": {"type": "string", "description": "Partition.", "pattern": "^\\w[\\w.,-]*$"},
        "account": {
          "type": "string",
          "description": "Account to charge.",
          "pattern": "^\\w[\\w.,-]*$"
        },
        "gpus": {"type": "integer", "minimum": 0, "description": "GPUs."},
        "cpus": {"type": "integer", "minimum": 1, "description": "CPU cores."},
        "memory_gb": {"type": "number", "exclusiveMinimum": 0, "description": "Memory, GiB."},
        "time_minutes": {"type": "integer", "minimum": 1, "description": "Time limit."}
      },
      "additionalProperties": false
    },
    "dry_run": {
      "type": "boolean",
      "description": "Only check options and charge.",
      "x-flag": ["--dry-run"]
    },
    "extra_args": {
      "type": "array",
      "items": {"type": "string"},
      "description": "Further pdb2reaction options, one token each."
    },
    "timeout_seconds": {
      "type": "number",
      "description": "Stop the run after this long.",
      "exclusiveMinimum": 0
    },
    "wait_seconds": {
      "type": "number",
      "description": "Wait this long, then answer running with a run_id for get_job.",
      "minimum": 0
    },
    "allow": {
      "type": "array",
      "items": {
        "type": "string",
        "enum": [
          "several_frames",
          "missing_hydrogens",
          "overlapping_atoms",
          "impossible_valence",
          "no_bonds",
          "atom_order",
          "identical_ends",
          "several_copies",
          "missing_ligand_charge",
          "unused_ligand_charge",
          "protonation_mismatch"
        ],
        "x-validator": true,
        "x-wire": "opaque"
      },
      "description": "Error codes of input checks to waive."
    },
    "ref_pdb": {
      "type": "string",
      "description": "PDB that gives XYZ input its residues.",
      "minLength": 1,
      "x-path": "input",
      "x-flag": ["--ref-pdb"]
    }
  },
  "required": ["input_pdb"],
  "additionalProperties": false
};
