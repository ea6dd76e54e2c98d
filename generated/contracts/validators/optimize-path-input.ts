// Generated from schemas/ by `npm run generate`. Do not edit.
// @ts-nocheck: Ajv's compiled code is plain JavaScript.
import type { Validator } from '../contract.js';
import type { OptimizePathInput } from '../arguments.js';

"use strict";var compiled=(()=>{var _=(p,s)=>()=>{try{return s||p((s={exports:{}}).exports,s),s.exports}catch(c){throw s=0,c}};var w=_(h=>{"use strict";Object.defineProperty(h,"__esModule",{value:!0});function b(p){let s=p.length,c=0,m=0,l;for(;m<s;)c++,l=p.charCodeAt(m++),l>=55296&&l<=56319&&m<s&&(l=p.charCodeAt(m),(l&64512)===
56320&&m++);return c}h.default=b;b.code='require("ajv/dist/runtime/ucs2length").default'});var x=_((F,g)=>{g.exports=y;g.exports.default=y;var u={type:"object",properties:{reactant_pdb:{type:"string",minLength:1},product_pdb:{type:"string",minLength:1},preopt:{type:"boolean"},climb:{type:"b\
oolean"},backend:{type:"string",enum:["xtb","uma","orb","mace","aimnet2","dft"]},precision:{type:"string",enum:["tf32","fp32","fp64"]},solvent:{type:"string",minLength:1},freeze_atoms:{type:"string",minLength:1},
charge:{type:"integer"},ligand_charge:{type:"string",minLength:1},multiplicity:{type:"integer",minimum:1},func_basis:{type:"string",minLength:1},dft_engine:{type:"string",enum:["gpu","cpu"]},out_dir:{
type:"string",minLength:1},resources:{type:"object",properties:{partition:{type:"string",pattern:"^\\w[\\w.,-]*$"},account:{type:"string",pattern:"^\\w[\\w.,-]*$"},gpus:{type:"integer",minimum:0},cpus:{
type:"integer",minimum:1},memory_gb:{type:"number",exclusiveMinimum:0},time_minutes:{type:"integer",minimum:1}},additionalProperties:!1},dry_run:{type:"boolean"},extra_args:{type:"array",items:{type:"\
string"}},timeout_seconds:{type:"number",exclusiveMinimum:0},wait_seconds:{type:"number",minimum:0},allow:{type:"array",items:{type:"string",enum:["several_frames","missing_hydrogens","overlapping_ato\
ms","impossible_valence","no_bonds","atom_order","identical_ends","several_copies","missing_ligand_charge","unused_ligand_charge","protonation_mismatch"]}},ref_pdb:{type:"string",minLength:1},mep_mode:{
type:"string",enum:["gsm","dmf"]},max_nodes:{type:"integer",minimum:1},max_cycles:{type:"integer",minimum:1}},required:["reactant_pdb","product_pdb"],additionalProperties:!1},k=Object.prototype.hasOwnProperty,
a=w().default,P=new RegExp("^\\w[\\w.,-]*$","u");function y(p,{instancePath:s="",parentData:c,parentDataProperty:m,rootData:l=p,dynamicAnchors:N={}}={}){let e=null,i=0,d=y.evaluated;if(d.dynamicProps&&
(d.props=void 0),d.dynamicItems&&(d.items=void 0),p&&typeof p=="object"&&!Array.isArray(p)){if(p.reactant_pdb===void 0){let t={instancePath:s,schemaPath:"#/required",keyword:"required",params:{missingProperty:"\
reactant_pdb"}};e===null?e=[t]:e.push(t),i++}if(p.product_pdb===void 0){let t={instancePath:s,schemaPath:"#/required",keyword:"required",params:{missingProperty:"product_pdb"}};e===null?e=[t]:e.push(t),
i++}for(let t in p)if(!k.call(u.properties,t)){let r={instancePath:s,schemaPath:"#/additionalProperties",keyword:"additionalProperties",params:{additionalProperty:t}};e===null?e=[r]:e.push(r),i++}if(p.
reactant_pdb!==void 0){let t=p.reactant_pdb;if(typeof t=="string"){if(a(t)<1){let r={instancePath:s+"/reactant_pdb",schemaPath:"#/properties/reactant_pdb/minLength",keyword:"minLength",params:{limit:1}};
e===null?e=[r]:e.push(r),i++}}else{let r={instancePath:s+"/reactant_pdb",schemaPath:"#/properties/reactant_pdb/type",keyword:"type",params:{type:"string"}};e===null?e=[r]:e.push(r),i++}}if(p.product_pdb!==
void 0){let t=p.product_pdb;if(typeof t=="string"){if(a(t)<1){let r={instancePath:s+"/product_pdb",schemaPath:"#/properties/product_pdb/minLength",keyword:"minLength",params:{limit:1}};e===null?e=[r]:
e.push(r),i++}}else{let r={instancePath:s+"/product_pdb",schemaPath:"#/properties/product_pdb/type",keyword:"type",params:{type:"string"}};e===null?e=[r]:e.push(r),i++}}if(p.preopt!==void 0&&typeof p.
preopt!="boolean"){let t={instancePath:s+"/preopt",schemaPath:"#/properties/preopt/type",keyword:"type",params:{type:"boolean"}};e===null?e=[t]:e.push(t),i++}if(p.climb!==void 0&&typeof p.climb!="bool\
ean"){let t={instancePath:s+"/climb",schemaPath:"#/properties/climb/type",keyword:"type",params:{type:"boolean"}};e===null?e=[t]:e.push(t),i++}if(p.backend!==void 0){let t=p.backend;if(typeof t!="stri\
ng"){let r={instancePath:s+"/backend",schemaPath:"#/properties/backend/type",keyword:"type",params:{type:"string"}};e===null?e=[r]:e.push(r),i++}if(!(t==="xtb"||t==="uma"||t==="orb"||t==="mace"||t==="\
aimnet2"||t==="dft")){let r={instancePath:s+"/backend",schemaPath:"#/properties/backend/enum",keyword:"enum",params:{allowedValues:u.properties.backend.enum}};e===null?e=[r]:e.push(r),i++}}if(p.precision!==
void 0){let t=p.precision;if(typeof t!="string"){let r={instancePath:s+"/precision",schemaPath:"#/properties/precision/type",keyword:"type",params:{type:"string"}};e===null?e=[r]:e.push(r),i++}if(!(t===
"tf32"||t==="fp32"||t==="fp64")){let r={instancePath:s+"/precision",schemaPath:"#/properties/precision/enum",keyword:"enum",params:{allowedValues:u.properties.precision.enum}};e===null?e=[r]:e.push(r),
i++}}if(p.solvent!==void 0){let t=p.solvent;if(typeof t=="string"){if(a(t)<1){let r={instancePath:s+"/solvent",schemaPath:"#/properties/solvent/minLength",keyword:"minLength",params:{limit:1}};e===null?
e=[r]:e.push(r),i++}}else{let r={instancePath:s+"/solvent",schemaPath:"#/properties/solvent/type",keyword:"type",params:{type:"string"}};e===null?e=[r]:e.push(r),i++}}if(p.freeze_atoms!==void 0){let t=p.
freeze_atoms;if(typeof t=="string"){if(a(t)<1){let r={instancePath:s+"/freeze_atoms",schemaPath:"#/properties/freeze_atoms/minLength",keyword:"minLength",params:{limit:1}};e===null?e=[r]:e.push(r),i++}}else{
let r={instancePath:s+"/freeze_atoms",schemaPath:"#/properties/freeze_atoms/type",keyword:"type",params:{type:"string"}};e===null?e=[r]:e.push(r),i++}}if(p.charge!==void 0){let t=p.charge;if(!(typeof t==
"number"&&!(t%1)&&!isNaN(t)&&isFinite(t))){let r={instancePath:s+"/charge",schemaPath:"#/properties/charge/type",keyword:"type",params:{type:"integer"}};e===null?e=[r]:e.push(r),i++}}if(p.ligand_charge!==
void 0){let t=p.ligand_charge;if(typeof t=="string"){if(a(t)<1){let r={instancePath:s+"/ligand_charge",schemaPath:"#/properties/ligand_charge/minLength",keyword:"minLength",params:{limit:1}};e===null?
e=[r]:e.push(r),i++}}else{let r={instancePath:s+"/ligand_charge",schemaPath:"#/properties/ligand_charge/type",keyword:"type",params:{type:"string"}};e===null?e=[r]:e.push(r),i++}}if(p.multiplicity!==void 0){
let t=p.multiplicity;if(!(typeof t=="number"&&!(t%1)&&!isNaN(t)&&isFinite(t))){let r={instancePath:s+"/multiplicity",schemaPath:"#/properties/multiplicity/type",keyword:"type",params:{type:"integer"}};
e===null?e=[r]:e.push(r),i++}if(typeof t=="number"&&isFinite(t)&&(t<1||isNaN(t))){let r={instancePath:s+"/multiplicity",schemaPath:"#/properties/multiplicity/minimum",keyword:"minimum",params:{comparison:"\
>=",limit:1}};e===null?e=[r]:e.push(r),i++}}if(p.func_basis!==void 0){let t=p.func_basis;if(typeof t=="string"){if(a(t)<1){let r={instancePath:s+"/func_basis",schemaPath:"#/properties/func_basis/minLe\
ngth",keyword:"minLength",params:{limit:1}};e===null?e=[r]:e.push(r),i++}}else{let r={instancePath:s+"/func_basis",schemaPath:"#/properties/func_basis/type",keyword:"type",params:{type:"string"}};e===
null?e=[r]:e.push(r),i++}}if(p.dft_engine!==void 0){let t=p.dft_engine;if(typeof t!="string"){let r={instancePath:s+"/dft_engine",schemaPath:"#/properties/dft_engine/type",keyword:"type",params:{type:"\
string"}};e===null?e=[r]:e.push(r),i++}if(!(t==="gpu"||t==="cpu")){let r={instancePath:s+"/dft_engine",schemaPath:"#/properties/dft_engine/enum",keyword:"enum",params:{allowedValues:u.properties.dft_engine.
enum}};e===null?e=[r]:e.push(r),i++}}if(p.out_dir!==void 0){let t=p.out_dir;if(typeof t=="string"){if(a(t)<1){let r={instancePath:s+"/out_dir",schemaPath:"#/properties/out_dir/minLength",keyword:"minL\
ength",params:{limit:1}};e===null?e=[r]:e.push(r),i++}}else{let r={instancePath:s+"/out_dir",schemaPath:"#/properties/out_dir/type",keyword:"type",params:{type:"string"}};e===null?e=[r]:e.push(r),i++}}
if(p.resources!==void 0){let t=p.resources;if(t&&typeof t=="object"&&!Array.isArray(t)){for(let r in t)if(!(r==="partition"||r==="account"||r==="gpus"||r==="cpus"||r==="memory_gb"||r==="time_minutes")){
let n={instancePath:s+"/resources",schemaPath:"#/properties/resources/additionalProperties",keyword:"additionalProperties",params:{additionalProperty:r}};e===null?e=[n]:e.push(n),i++}if(t.partition!==
void 0){let r=t.partition;if(typeof r=="string"){if(!P.test(r)){let n={instancePath:s+"/resources/partition",schemaPath:"#/properties/resources/properties/partition/pattern",keyword:"pattern",params:{
pattern:"^\\w[\\w.,-]*$"}};e===null?e=[n]:e.push(n),i++}}else{let n={instancePath:s+"/resources/partition",schemaPath:"#/properties/resources/properties/partition/type",keyword:"type",params:{type:"st\
ring"}};e===null?e=[n]:e.push(n),i++}}if(t.account!==void 0){let r=t.account;if(typeof r=="string"){if(!P.test(r)){let n={instancePath:s+"/resources/account",schemaPath:"#/properties/resources/propert\
ies/account/pattern",keyword:"pattern",params:{pattern:"^\\w[\\w.,-]*$"}};e===null?e=[n]:e.push(n),i++}}else{let n={instancePath:s+"/resources/account",schemaPath:"#/properties/resources/properties/ac\
count/type",keyword:"type",params:{type:"string"}};e===null?e=[n]:e.push(n),i++}}if(t.gpus!==void 0){let r=t.gpus;if(!(typeof r=="number"&&!(r%1)&&!isNaN(r)&&isFinite(r))){let n={instancePath:s+"/reso\
urces/gpus",schemaPath:"#/properties/resources/properties/gpus/type",keyword:"type",params:{type:"integer"}};e===null?e=[n]:e.push(n),i++}if(typeof r=="number"&&isFinite(r)&&(r<0||isNaN(r))){let n={instancePath:s+
"/resources/gpus",schemaPath:"#/properties/resources/properties/gpus/minimum",keyword:"minimum",params:{comparison:">=",limit:0}};e===null?e=[n]:e.push(n),i++}}if(t.cpus!==void 0){let r=t.cpus;if(!(typeof r==
"number"&&!(r%1)&&!isNaN(r)&&isFinite(r))){let n={instancePath:s+"/resources/cpus",schemaPath:"#/properties/resources/properties/cpus/type",keyword:"type",params:{type:"integer"}};e===null?e=[n]:e.push(
n),i++}if(typeof r=="number"&&isFinite(r)&&(r<1||isNaN(r))){let n={instancePath:s+"/resources/cpus",schemaPath:"#/properties/resources/properties/cpus/minimum",keyword:"minimum",params:{comparison:">=",
limit:1}};e===null?e=[n]:e.push(n),i++}}if(t.memory_gb!==void 0){let r=t.memory_gb;if(typeof r=="number"&&isFinite(r)){if(r<=0||isNaN(r)){let n={instancePath:s+"/resources/memory_gb",schemaPath:"#/pro\
perties/resources/properties/memory_gb/exclusiveMinimum",keyword:"exclusiveMinimum",params:{comparison:">",limit:0}};e===null?e=[n]:e.push(n),i++}}else{let n={instancePath:s+"/resources/memory_gb",schemaPath:"\
#/properties/resources/properties/memory_gb/type",keyword:"type",params:{type:"number"}};e===null?e=[n]:e.push(n),i++}}if(t.time_minutes!==void 0){let r=t.time_minutes;if(!(typeof r=="number"&&!(r%1)&&
!isNaN(r)&&isFinite(r))){let n={instancePath:s+"/resources/time_minutes",schemaPath:"#/properties/resources/properties/time_minutes/type",keyword:"type",params:{type:"integer"}};e===null?e=[n]:e.push(
n),i++}if(typeof r=="number"&&isFinite(r)&&(r<1||isNaN(r))){let n={instancePath:s+"/resources/time_minutes",schemaPath:"#/properties/resources/properties/time_minutes/minimum",keyword:"minimum",params:{
comparison:">=",limit:1}};e===null?e=[n]:e.push(n),i++}}}else{let r={instancePath:s+"/resources",schemaPath:"#/properties/resources/type",keyword:"type",params:{type:"object"}};e===null?e=[r]:e.push(r),
i++}}if(p.dry_run!==void 0&&typeof p.dry_run!="boolean"){let t={instancePath:s+"/dry_run",schemaPath:"#/properties/dry_run/type",keyword:"type",params:{type:"boolean"}};e===null?e=[t]:e.push(t),i++}if(p.
extra_args!==void 0){let t=p.extra_args;if(Array.isArray(t)){let r=t.length;for(let n=0;n<r;n++)if(typeof t[n]!="string"){let o={instancePath:s+"/extra_args/"+n,schemaPath:"#/properties/extra_args/ite\
ms/type",keyword:"type",params:{type:"string"}};e===null?e=[o]:e.push(o),i++}}else{let r={instancePath:s+"/extra_args",schemaPath:"#/properties/extra_args/type",keyword:"type",params:{type:"array"}};e===
null?e=[r]:e.push(r),i++}}if(p.timeout_seconds!==void 0){let t=p.timeout_seconds;if(typeof t=="number"&&isFinite(t)){if(t<=0||isNaN(t)){let r={instancePath:s+"/timeout_seconds",schemaPath:"#/propertie\
s/timeout_seconds/exclusiveMinimum",keyword:"exclusiveMinimum",params:{comparison:">",limit:0}};e===null?e=[r]:e.push(r),i++}}else{let r={instancePath:s+"/timeout_seconds",schemaPath:"#/properties/tim\
eout_seconds/type",keyword:"type",params:{type:"number"}};e===null?e=[r]:e.push(r),i++}}if(p.wait_seconds!==void 0){let t=p.wait_seconds;if(typeof t=="number"&&isFinite(t)){if(t<0||isNaN(t)){let r={instancePath:s+
"/wait_seconds",schemaPath:"#/properties/wait_seconds/minimum",keyword:"minimum",params:{comparison:">=",limit:0}};e===null?e=[r]:e.push(r),i++}}else{let r={instancePath:s+"/wait_seconds",schemaPath:"\
#/properties/wait_seconds/type",keyword:"type",params:{type:"number"}};e===null?e=[r]:e.push(r),i++}}if(p.allow!==void 0){let t=p.allow;if(Array.isArray(t)){let r=t.length;for(let n=0;n<r;n++){let o=t[n];
if(typeof o!="string"){let f={instancePath:s+"/allow/"+n,schemaPath:"#/properties/allow/items/type",keyword:"type",params:{type:"string"}};e===null?e=[f]:e.push(f),i++}if(!(o==="several_frames"||o==="\
missing_hydrogens"||o==="overlapping_atoms"||o==="impossible_valence"||o==="no_bonds"||o==="atom_order"||o==="identical_ends"||o==="several_copies"||o==="missing_ligand_charge"||o==="unused_ligand_cha\
rge"||o==="protonation_mismatch")){let f={instancePath:s+"/allow/"+n,schemaPath:"#/properties/allow/items/enum",keyword:"enum",params:{allowedValues:u.properties.allow.items.enum}};e===null?e=[f]:e.push(
f),i++}}}else{let r={instancePath:s+"/allow",schemaPath:"#/properties/allow/type",keyword:"type",params:{type:"array"}};e===null?e=[r]:e.push(r),i++}}if(p.ref_pdb!==void 0){let t=p.ref_pdb;if(typeof t==
"string"){if(a(t)<1){let r={instancePath:s+"/ref_pdb",schemaPath:"#/properties/ref_pdb/minLength",keyword:"minLength",params:{limit:1}};e===null?e=[r]:e.push(r),i++}}else{let r={instancePath:s+"/ref_p\
db",schemaPath:"#/properties/ref_pdb/type",keyword:"type",params:{type:"string"}};e===null?e=[r]:e.push(r),i++}}if(p.mep_mode!==void 0){let t=p.mep_mode;if(typeof t!="string"){let r={instancePath:s+"/\
mep_mode",schemaPath:"#/properties/mep_mode/type",keyword:"type",params:{type:"string"}};e===null?e=[r]:e.push(r),i++}if(!(t==="gsm"||t==="dmf")){let r={instancePath:s+"/mep_mode",schemaPath:"#/proper\
ties/mep_mode/enum",keyword:"enum",params:{allowedValues:u.properties.mep_mode.enum}};e===null?e=[r]:e.push(r),i++}}if(p.max_nodes!==void 0){let t=p.max_nodes;if(!(typeof t=="number"&&!(t%1)&&!isNaN(t)&&
isFinite(t))){let r={instancePath:s+"/max_nodes",schemaPath:"#/properties/max_nodes/type",keyword:"type",params:{type:"integer"}};e===null?e=[r]:e.push(r),i++}if(typeof t=="number"&&isFinite(t)&&(t<1||
isNaN(t))){let r={instancePath:s+"/max_nodes",schemaPath:"#/properties/max_nodes/minimum",keyword:"minimum",params:{comparison:">=",limit:1}};e===null?e=[r]:e.push(r),i++}}if(p.max_cycles!==void 0){let t=p.
max_cycles;if(!(typeof t=="number"&&!(t%1)&&!isNaN(t)&&isFinite(t))){let r={instancePath:s+"/max_cycles",schemaPath:"#/properties/max_cycles/type",keyword:"type",params:{type:"integer"}};e===null?e=[r]:
e.push(r),i++}if(typeof t=="number"&&isFinite(t)&&(t<1||isNaN(t))){let r={instancePath:s+"/max_cycles",schemaPath:"#/properties/max_cycles/minimum",keyword:"minimum",params:{comparison:">=",limit:1}};
e===null?e=[r]:e.push(r),i++}}}else{let t={instancePath:s,schemaPath:"#/type",keyword:"type",params:{type:"object"}};e===null?e=[t]:e.push(t),i++}return y.errors=e,i===0}y.evaluated={props:!0,dynamicProps:!1,
dynamicItems:!1}});return x();})();

export const validateOptimizePathInput: Validator<OptimizePathInput> = compiled;

validateOptimizePathInput.schema = {
  "description": "What every tool that takes forces from a back end takes.",
  "type": "object",
  "properties": {
    "reactant_pdb": {
      "type": "string",
      "description": "Reactant: PDB, mmCIF, XYZ or GJF.",
      "minLength": 1,
      "x-path": "input",
      "x-flag": ["-i", "--input"]
    },
    "product_pdb": {
      "type": "string",
      "description": "Product, atoms in the same order.",
      "minLength": 1,
      "x-path": "input",
      "x-flag": ["-i", "--input"]
    },
    "preopt": {
      "type": "boolean",
      "description": "Relax both ends first; default true.",
      "x-flag": ["--preopt"]
    },
    "climb": {
      "type": "boolean",
      "description": "Let the highest image climb; default true.",
      "x-flag": ["--climb"]
    },
    "backend": {
      "description": "Potential. xtb (GFN2-xTB) needs no GPU or weights.",
      "x-validator": true,
      "type": "string",
      "enum": ["xtb", "uma", "orb", "mace", "aimnet2", "dft"],
      "x-flag": ["-b", "--backend"]
    },
    "precision": {
      "type": "string",
      "enum": ["tf32", "fp32", "fp64"],
      "description": "Of an MLIP.",
      "x-flag": ["--precision"]
    },
    "solvent": {
      "type": "string",
      "description": "Implicit solvent, e.g. water.",
      "minLength": 1,
      "x-flag": ["--solvent"]
    },
    "freeze_atoms": {
      "type": "string",
      "description": "Atoms to hold, from 1: 1-69,94; or none.",
      "minLength": 1,
      "x-ranges": true,
      "x-flag": ["--freeze-atoms"]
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
    },
    "mep_mode": {
      "type": "string",
      "enum": ["gsm", "dmf"],
      "description": "Growing string (default) or direct max flux.",
      "x-flag": ["--mep-mode"]
    },
    "max_nodes": {
      "type": "integer",
      "description": "Inner path images; default 20.",
      "minimum": 1,
      "x-flag": ["--max-nodes"]
    },
    "max_cycles": {
      "type": "integer",
      "description": "Cap on path cycles; default 300.",
      "minimum": 1,
      "x-flag-when": {
        "argument": "mep_mode",
        "equals": "dmf",
        "flag": ["--dmf-max-iterations", "--max-cycles-dmf"]
      },
      "x-flag": ["--max-cycles-gsm"]
    }
  },
  "required": ["reactant_pdb", "product_pdb"],
  "additionalProperties": false
};
