// Generated from schemas/ by `npm run generate`. Do not edit.
// @ts-nocheck: Ajv's compiled code is plain JavaScript.
import type { Validator } from '../contract.js';
import type { SearchPathsInput } from '../arguments.js';

"use strict";var compiled=(()=>{var _=(n,t)=>()=>{try{return t||n((t={exports:{}}).exports,t),t.exports}catch(c){throw t=0,c}};var b=_(h=>{"use strict";Object.defineProperty(h,"__esModule",{value:!0});function w(n){let t=n.length,c=0,u=0,l;for(;u<t;)c++,l=n.charCodeAt(u++),l>=55296&&l<=56319&&u<t&&(l=n.charCodeAt(u),(l&64512)===
56320&&u++);return c}h.default=w;w.code='require("ajv/dist/runtime/ucs2length").default'});var x=_((F,g)=>{g.exports=d;g.exports.default=d;var a={type:"object",properties:{input_pdb:{type:"string",minLength:1},intermediate_pdbs:{type:"array",items:{type:"string"}},product_pdb:{type:"string",
minLength:1},refine_mode:{type:"string",enum:["peak","minima"]},backend:{type:"string",enum:["xtb","uma","orb","mace","aimnet2","dft"]},precision:{type:"string",enum:["tf32","fp32","fp64"]},solvent:{type:"\
string",minLength:1},freeze_atoms:{type:"string",minLength:1},charge:{type:"integer"},ligand_charge:{type:"string",minLength:1},multiplicity:{type:"integer",minimum:1},func_basis:{type:"string",minLength:1},
dft_engine:{type:"string",enum:["gpu","cpu"]},out_dir:{type:"string",minLength:1},resources:{type:"object",properties:{partition:{type:"string",pattern:"^\\w[\\w.,-]*$"},account:{type:"string",pattern:"\
^\\w[\\w.,-]*$"},gpus:{type:"integer",minimum:0},cpus:{type:"integer",minimum:1},memory_gb:{type:"number",exclusiveMinimum:0},time_minutes:{type:"integer",minimum:1}},additionalProperties:!1},dry_run:{
type:"boolean"},extra_args:{type:"array",items:{type:"string"}},timeout_seconds:{type:"number",exclusiveMinimum:0},wait_seconds:{type:"number",minimum:0},allow:{type:"array",items:{type:"string",enum:[
"several_frames","missing_hydrogens","overlapping_atoms","impossible_valence","no_bonds","atom_order","identical_ends","several_copies","missing_ligand_charge","unused_ligand_charge","protonation_mism\
atch"]}},mep_mode:{type:"string",enum:["gsm","dmf"]},max_nodes:{type:"integer",minimum:1},max_cycles:{type:"integer",minimum:1}},required:["input_pdb","product_pdb"],additionalProperties:!1},P=Object.
prototype.hasOwnProperty,m=b().default,k=new RegExp("^\\w[\\w.,-]*$","u");function d(n,{instancePath:t="",parentData:c,parentDataProperty:u,rootData:l=n,dynamicAnchors:N={}}={}){let e=null,i=0,y=d.evaluated;
if(y.dynamicProps&&(y.props=void 0),y.dynamicItems&&(y.items=void 0),n&&typeof n=="object"&&!Array.isArray(n)){if(n.input_pdb===void 0){let s={instancePath:t,schemaPath:"#/required",keyword:"required",
params:{missingProperty:"input_pdb"}};e===null?e=[s]:e.push(s),i++}if(n.product_pdb===void 0){let s={instancePath:t,schemaPath:"#/required",keyword:"required",params:{missingProperty:"product_pdb"}};e===
null?e=[s]:e.push(s),i++}for(let s in n)if(!P.call(a.properties,s)){let r={instancePath:t,schemaPath:"#/additionalProperties",keyword:"additionalProperties",params:{additionalProperty:s}};e===null?e=[
r]:e.push(r),i++}if(n.input_pdb!==void 0){let s=n.input_pdb;if(typeof s=="string"){if(m(s)<1){let r={instancePath:t+"/input_pdb",schemaPath:"#/properties/input_pdb/minLength",keyword:"minLength",params:{
limit:1}};e===null?e=[r]:e.push(r),i++}}else{let r={instancePath:t+"/input_pdb",schemaPath:"#/properties/input_pdb/type",keyword:"type",params:{type:"string"}};e===null?e=[r]:e.push(r),i++}}if(n.intermediate_pdbs!==
void 0){let s=n.intermediate_pdbs;if(Array.isArray(s)){let r=s.length;for(let p=0;p<r;p++)if(typeof s[p]!="string"){let o={instancePath:t+"/intermediate_pdbs/"+p,schemaPath:"#/properties/intermediate_\
pdbs/items/type",keyword:"type",params:{type:"string"}};e===null?e=[o]:e.push(o),i++}}else{let r={instancePath:t+"/intermediate_pdbs",schemaPath:"#/properties/intermediate_pdbs/type",keyword:"type",params:{
type:"array"}};e===null?e=[r]:e.push(r),i++}}if(n.product_pdb!==void 0){let s=n.product_pdb;if(typeof s=="string"){if(m(s)<1){let r={instancePath:t+"/product_pdb",schemaPath:"#/properties/product_pdb/\
minLength",keyword:"minLength",params:{limit:1}};e===null?e=[r]:e.push(r),i++}}else{let r={instancePath:t+"/product_pdb",schemaPath:"#/properties/product_pdb/type",keyword:"type",params:{type:"string"}};
e===null?e=[r]:e.push(r),i++}}if(n.refine_mode!==void 0){let s=n.refine_mode;if(typeof s!="string"){let r={instancePath:t+"/refine_mode",schemaPath:"#/properties/refine_mode/type",keyword:"type",params:{
type:"string"}};e===null?e=[r]:e.push(r),i++}if(!(s==="peak"||s==="minima")){let r={instancePath:t+"/refine_mode",schemaPath:"#/properties/refine_mode/enum",keyword:"enum",params:{allowedValues:a.properties.
refine_mode.enum}};e===null?e=[r]:e.push(r),i++}}if(n.backend!==void 0){let s=n.backend;if(typeof s!="string"){let r={instancePath:t+"/backend",schemaPath:"#/properties/backend/type",keyword:"type",params:{
type:"string"}};e===null?e=[r]:e.push(r),i++}if(!(s==="xtb"||s==="uma"||s==="orb"||s==="mace"||s==="aimnet2"||s==="dft")){let r={instancePath:t+"/backend",schemaPath:"#/properties/backend/enum",keyword:"\
enum",params:{allowedValues:a.properties.backend.enum}};e===null?e=[r]:e.push(r),i++}}if(n.precision!==void 0){let s=n.precision;if(typeof s!="string"){let r={instancePath:t+"/precision",schemaPath:"#\
/properties/precision/type",keyword:"type",params:{type:"string"}};e===null?e=[r]:e.push(r),i++}if(!(s==="tf32"||s==="fp32"||s==="fp64")){let r={instancePath:t+"/precision",schemaPath:"#/properties/pr\
ecision/enum",keyword:"enum",params:{allowedValues:a.properties.precision.enum}};e===null?e=[r]:e.push(r),i++}}if(n.solvent!==void 0){let s=n.solvent;if(typeof s=="string"){if(m(s)<1){let r={instancePath:t+
"/solvent",schemaPath:"#/properties/solvent/minLength",keyword:"minLength",params:{limit:1}};e===null?e=[r]:e.push(r),i++}}else{let r={instancePath:t+"/solvent",schemaPath:"#/properties/solvent/type",
keyword:"type",params:{type:"string"}};e===null?e=[r]:e.push(r),i++}}if(n.freeze_atoms!==void 0){let s=n.freeze_atoms;if(typeof s=="string"){if(m(s)<1){let r={instancePath:t+"/freeze_atoms",schemaPath:"\
#/properties/freeze_atoms/minLength",keyword:"minLength",params:{limit:1}};e===null?e=[r]:e.push(r),i++}}else{let r={instancePath:t+"/freeze_atoms",schemaPath:"#/properties/freeze_atoms/type",keyword:"\
type",params:{type:"string"}};e===null?e=[r]:e.push(r),i++}}if(n.charge!==void 0){let s=n.charge;if(!(typeof s=="number"&&!(s%1)&&!isNaN(s)&&isFinite(s))){let r={instancePath:t+"/charge",schemaPath:"#\
/properties/charge/type",keyword:"type",params:{type:"integer"}};e===null?e=[r]:e.push(r),i++}}if(n.ligand_charge!==void 0){let s=n.ligand_charge;if(typeof s=="string"){if(m(s)<1){let r={instancePath:t+
"/ligand_charge",schemaPath:"#/properties/ligand_charge/minLength",keyword:"minLength",params:{limit:1}};e===null?e=[r]:e.push(r),i++}}else{let r={instancePath:t+"/ligand_charge",schemaPath:"#/propert\
ies/ligand_charge/type",keyword:"type",params:{type:"string"}};e===null?e=[r]:e.push(r),i++}}if(n.multiplicity!==void 0){let s=n.multiplicity;if(!(typeof s=="number"&&!(s%1)&&!isNaN(s)&&isFinite(s))){
let r={instancePath:t+"/multiplicity",schemaPath:"#/properties/multiplicity/type",keyword:"type",params:{type:"integer"}};e===null?e=[r]:e.push(r),i++}if(typeof s=="number"&&isFinite(s)&&(s<1||isNaN(s))){
let r={instancePath:t+"/multiplicity",schemaPath:"#/properties/multiplicity/minimum",keyword:"minimum",params:{comparison:">=",limit:1}};e===null?e=[r]:e.push(r),i++}}if(n.func_basis!==void 0){let s=n.
func_basis;if(typeof s=="string"){if(m(s)<1){let r={instancePath:t+"/func_basis",schemaPath:"#/properties/func_basis/minLength",keyword:"minLength",params:{limit:1}};e===null?e=[r]:e.push(r),i++}}else{
let r={instancePath:t+"/func_basis",schemaPath:"#/properties/func_basis/type",keyword:"type",params:{type:"string"}};e===null?e=[r]:e.push(r),i++}}if(n.dft_engine!==void 0){let s=n.dft_engine;if(typeof s!=
"string"){let r={instancePath:t+"/dft_engine",schemaPath:"#/properties/dft_engine/type",keyword:"type",params:{type:"string"}};e===null?e=[r]:e.push(r),i++}if(!(s==="gpu"||s==="cpu")){let r={instancePath:t+
"/dft_engine",schemaPath:"#/properties/dft_engine/enum",keyword:"enum",params:{allowedValues:a.properties.dft_engine.enum}};e===null?e=[r]:e.push(r),i++}}if(n.out_dir!==void 0){let s=n.out_dir;if(typeof s==
"string"){if(m(s)<1){let r={instancePath:t+"/out_dir",schemaPath:"#/properties/out_dir/minLength",keyword:"minLength",params:{limit:1}};e===null?e=[r]:e.push(r),i++}}else{let r={instancePath:t+"/out_d\
ir",schemaPath:"#/properties/out_dir/type",keyword:"type",params:{type:"string"}};e===null?e=[r]:e.push(r),i++}}if(n.resources!==void 0){let s=n.resources;if(s&&typeof s=="object"&&!Array.isArray(s)){
for(let r in s)if(!(r==="partition"||r==="account"||r==="gpus"||r==="cpus"||r==="memory_gb"||r==="time_minutes")){let p={instancePath:t+"/resources",schemaPath:"#/properties/resources/additionalProper\
ties",keyword:"additionalProperties",params:{additionalProperty:r}};e===null?e=[p]:e.push(p),i++}if(s.partition!==void 0){let r=s.partition;if(typeof r=="string"){if(!k.test(r)){let p={instancePath:t+
"/resources/partition",schemaPath:"#/properties/resources/properties/partition/pattern",keyword:"pattern",params:{pattern:"^\\w[\\w.,-]*$"}};e===null?e=[p]:e.push(p),i++}}else{let p={instancePath:t+"/\
resources/partition",schemaPath:"#/properties/resources/properties/partition/type",keyword:"type",params:{type:"string"}};e===null?e=[p]:e.push(p),i++}}if(s.account!==void 0){let r=s.account;if(typeof r==
"string"){if(!k.test(r)){let p={instancePath:t+"/resources/account",schemaPath:"#/properties/resources/properties/account/pattern",keyword:"pattern",params:{pattern:"^\\w[\\w.,-]*$"}};e===null?e=[p]:e.
push(p),i++}}else{let p={instancePath:t+"/resources/account",schemaPath:"#/properties/resources/properties/account/type",keyword:"type",params:{type:"string"}};e===null?e=[p]:e.push(p),i++}}if(s.gpus!==
void 0){let r=s.gpus;if(!(typeof r=="number"&&!(r%1)&&!isNaN(r)&&isFinite(r))){let p={instancePath:t+"/resources/gpus",schemaPath:"#/properties/resources/properties/gpus/type",keyword:"type",params:{type:"\
integer"}};e===null?e=[p]:e.push(p),i++}if(typeof r=="number"&&isFinite(r)&&(r<0||isNaN(r))){let p={instancePath:t+"/resources/gpus",schemaPath:"#/properties/resources/properties/gpus/minimum",keyword:"\
minimum",params:{comparison:">=",limit:0}};e===null?e=[p]:e.push(p),i++}}if(s.cpus!==void 0){let r=s.cpus;if(!(typeof r=="number"&&!(r%1)&&!isNaN(r)&&isFinite(r))){let p={instancePath:t+"/resources/cp\
us",schemaPath:"#/properties/resources/properties/cpus/type",keyword:"type",params:{type:"integer"}};e===null?e=[p]:e.push(p),i++}if(typeof r=="number"&&isFinite(r)&&(r<1||isNaN(r))){let p={instancePath:t+
"/resources/cpus",schemaPath:"#/properties/resources/properties/cpus/minimum",keyword:"minimum",params:{comparison:">=",limit:1}};e===null?e=[p]:e.push(p),i++}}if(s.memory_gb!==void 0){let r=s.memory_gb;
if(typeof r=="number"&&isFinite(r)){if(r<=0||isNaN(r)){let p={instancePath:t+"/resources/memory_gb",schemaPath:"#/properties/resources/properties/memory_gb/exclusiveMinimum",keyword:"exclusiveMinimum",
params:{comparison:">",limit:0}};e===null?e=[p]:e.push(p),i++}}else{let p={instancePath:t+"/resources/memory_gb",schemaPath:"#/properties/resources/properties/memory_gb/type",keyword:"type",params:{type:"\
number"}};e===null?e=[p]:e.push(p),i++}}if(s.time_minutes!==void 0){let r=s.time_minutes;if(!(typeof r=="number"&&!(r%1)&&!isNaN(r)&&isFinite(r))){let p={instancePath:t+"/resources/time_minutes",schemaPath:"\
#/properties/resources/properties/time_minutes/type",keyword:"type",params:{type:"integer"}};e===null?e=[p]:e.push(p),i++}if(typeof r=="number"&&isFinite(r)&&(r<1||isNaN(r))){let p={instancePath:t+"/r\
esources/time_minutes",schemaPath:"#/properties/resources/properties/time_minutes/minimum",keyword:"minimum",params:{comparison:">=",limit:1}};e===null?e=[p]:e.push(p),i++}}}else{let r={instancePath:t+
"/resources",schemaPath:"#/properties/resources/type",keyword:"type",params:{type:"object"}};e===null?e=[r]:e.push(r),i++}}if(n.dry_run!==void 0&&typeof n.dry_run!="boolean"){let s={instancePath:t+"/d\
ry_run",schemaPath:"#/properties/dry_run/type",keyword:"type",params:{type:"boolean"}};e===null?e=[s]:e.push(s),i++}if(n.extra_args!==void 0){let s=n.extra_args;if(Array.isArray(s)){let r=s.length;for(let p=0;p<
r;p++)if(typeof s[p]!="string"){let o={instancePath:t+"/extra_args/"+p,schemaPath:"#/properties/extra_args/items/type",keyword:"type",params:{type:"string"}};e===null?e=[o]:e.push(o),i++}}else{let r={
instancePath:t+"/extra_args",schemaPath:"#/properties/extra_args/type",keyword:"type",params:{type:"array"}};e===null?e=[r]:e.push(r),i++}}if(n.timeout_seconds!==void 0){let s=n.timeout_seconds;if(typeof s==
"number"&&isFinite(s)){if(s<=0||isNaN(s)){let r={instancePath:t+"/timeout_seconds",schemaPath:"#/properties/timeout_seconds/exclusiveMinimum",keyword:"exclusiveMinimum",params:{comparison:">",limit:0}};
e===null?e=[r]:e.push(r),i++}}else{let r={instancePath:t+"/timeout_seconds",schemaPath:"#/properties/timeout_seconds/type",keyword:"type",params:{type:"number"}};e===null?e=[r]:e.push(r),i++}}if(n.wait_seconds!==
void 0){let s=n.wait_seconds;if(typeof s=="number"&&isFinite(s)){if(s<0||isNaN(s)){let r={instancePath:t+"/wait_seconds",schemaPath:"#/properties/wait_seconds/minimum",keyword:"minimum",params:{comparison:"\
>=",limit:0}};e===null?e=[r]:e.push(r),i++}}else{let r={instancePath:t+"/wait_seconds",schemaPath:"#/properties/wait_seconds/type",keyword:"type",params:{type:"number"}};e===null?e=[r]:e.push(r),i++}}
if(n.allow!==void 0){let s=n.allow;if(Array.isArray(s)){let r=s.length;for(let p=0;p<r;p++){let o=s[p];if(typeof o!="string"){let f={instancePath:t+"/allow/"+p,schemaPath:"#/properties/allow/items/typ\
e",keyword:"type",params:{type:"string"}};e===null?e=[f]:e.push(f),i++}if(!(o==="several_frames"||o==="missing_hydrogens"||o==="overlapping_atoms"||o==="impossible_valence"||o==="no_bonds"||o==="atom_\
order"||o==="identical_ends"||o==="several_copies"||o==="missing_ligand_charge"||o==="unused_ligand_charge"||o==="protonation_mismatch")){let f={instancePath:t+"/allow/"+p,schemaPath:"#/properties/all\
ow/items/enum",keyword:"enum",params:{allowedValues:a.properties.allow.items.enum}};e===null?e=[f]:e.push(f),i++}}}else{let r={instancePath:t+"/allow",schemaPath:"#/properties/allow/type",keyword:"typ\
e",params:{type:"array"}};e===null?e=[r]:e.push(r),i++}}if(n.mep_mode!==void 0){let s=n.mep_mode;if(typeof s!="string"){let r={instancePath:t+"/mep_mode",schemaPath:"#/properties/mep_mode/type",keyword:"\
type",params:{type:"string"}};e===null?e=[r]:e.push(r),i++}if(!(s==="gsm"||s==="dmf")){let r={instancePath:t+"/mep_mode",schemaPath:"#/properties/mep_mode/enum",keyword:"enum",params:{allowedValues:a.
properties.mep_mode.enum}};e===null?e=[r]:e.push(r),i++}}if(n.max_nodes!==void 0){let s=n.max_nodes;if(!(typeof s=="number"&&!(s%1)&&!isNaN(s)&&isFinite(s))){let r={instancePath:t+"/max_nodes",schemaPath:"\
#/properties/max_nodes/type",keyword:"type",params:{type:"integer"}};e===null?e=[r]:e.push(r),i++}if(typeof s=="number"&&isFinite(s)&&(s<1||isNaN(s))){let r={instancePath:t+"/max_nodes",schemaPath:"#/\
properties/max_nodes/minimum",keyword:"minimum",params:{comparison:">=",limit:1}};e===null?e=[r]:e.push(r),i++}}if(n.max_cycles!==void 0){let s=n.max_cycles;if(!(typeof s=="number"&&!(s%1)&&!isNaN(s)&&
isFinite(s))){let r={instancePath:t+"/max_cycles",schemaPath:"#/properties/max_cycles/type",keyword:"type",params:{type:"integer"}};e===null?e=[r]:e.push(r),i++}if(typeof s=="number"&&isFinite(s)&&(s<
1||isNaN(s))){let r={instancePath:t+"/max_cycles",schemaPath:"#/properties/max_cycles/minimum",keyword:"minimum",params:{comparison:">=",limit:1}};e===null?e=[r]:e.push(r),i++}}}else{let s={instancePath:t,
schemaPath:"#/type",keyword:"type",params:{type:"object"}};e===null?e=[s]:e.push(s),i++}return d.errors=e,i===0}d.evaluated={props:!0,dynamicProps:!1,dynamicItems:!1}});return x();})();

export const validateSearchPathsInput: Validator<SearchPathsInput> = compiled;

validateSearchPathsInput.schema = {
  "description": "What every tool that takes forces from a back end takes.",
  "type": "object",
  "properties": {
    "input_pdb": {
      "type": "string",
      "description": "Reactant: PDB, mmCIF, XYZ or GJF.",
      "minLength": 1,
      "x-path": "input",
      "x-flag": ["-i", "--input"]
    },
    "intermediate_pdbs": {
      "type": "array",
      "items": {"type": "string"},
      "description": "Intermediates, in order.",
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
    "refine_mode": {
      "type": "string",
      "enum": ["peak", "minima"],
      "description": "Split around the highest image, or at the nearest minima.",
      "x-flag": ["--refine-mode"]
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
  "required": ["input_pdb", "product_pdb"],
  "additionalProperties": false
};
