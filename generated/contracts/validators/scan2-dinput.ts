// Generated from schemas/ by `npm run generate`. Do not edit.
// @ts-nocheck: Ajv's compiled code is plain JavaScript.
import type { Validator } from '../contract.js';
import type { Scan2DInput } from '../arguments.js';

"use strict";var compiled=(()=>{var g=(n,i)=>()=>{try{return i||n((i={exports:{}}).exports,i),i.exports}catch(c){throw i=0,c}};var b=g(d=>{"use strict";Object.defineProperty(d,"__esModule",{value:!0});function w(n){let i=n.length,c=0,l=0,u;for(;l<i;)c++,u=n.charCodeAt(l++),u>=55296&&u<=56319&&l<i&&(u=n.charCodeAt(l),(u&64512)===
56320&&l++);return c}d.default=w;w.code='require("ajv/dist/runtime/ucs2length").default'});var x=g((F,_)=>{_.exports=y;_.exports.default=y;var m={type:"object",properties:{input_pdb:{type:"string",minLength:1},scan_lists:{type:"string",minLength:1},thresh:{type:"string",enum:["gau_loose","g\
au","gau_tight","gau_vtight","baker","never"]},solvent_model:{type:"string",enum:["alpb","cpcmx","pcm","smd"]},workers:{type:"integer",minimum:1},workers_per_node:{type:"integer",minimum:1},backend:{type:"\
string",enum:["xtb","uma","orb","mace","aimnet2","dft"]},precision:{type:"string",enum:["tf32","fp32","fp64"]},solvent:{type:"string",minLength:1},freeze_atoms:{type:"string",minLength:1},charge:{type:"\
integer"},ligand_charge:{type:"string",minLength:1},multiplicity:{type:"integer",minimum:1},func_basis:{type:"string",minLength:1},dft_engine:{type:"string",enum:["gpu","cpu"]},out_dir:{type:"string",
minLength:1},resources:{type:"object",properties:{partition:{type:"string",pattern:"^\\w[\\w.,-]*$"},account:{type:"string",pattern:"^\\w[\\w.,-]*$"},gpus:{type:"integer",minimum:0},cpus:{type:"intege\
r",minimum:1},memory_gb:{type:"number",exclusiveMinimum:0},time_minutes:{type:"integer",minimum:1}},additionalProperties:!1},dry_run:{type:"boolean"},extra_args:{type:"array",items:{type:"string"}},timeout_seconds:{
type:"number",exclusiveMinimum:0},wait_seconds:{type:"number",minimum:0},allow:{type:"array",items:{type:"string",enum:["several_frames","missing_hydrogens","overlapping_atoms","impossible_valence","n\
o_bonds","atom_order","identical_ends","several_copies","missing_ligand_charge","unused_ligand_charge","protonation_mismatch"]}},ref_pdb:{type:"string",minLength:1},max_step_size:{type:"number",exclusiveMinimum:0},
relax_max_cycles:{type:"integer",minimum:1}},required:["input_pdb","scan_lists"],additionalProperties:!1},P=Object.prototype.hasOwnProperty,a=b().default,k=new RegExp("^\\w[\\w.,-]*$","u");function y(n,{
instancePath:i="",parentData:c,parentDataProperty:l,rootData:u=n,dynamicAnchors:v={}}={}){let e=null,t=0,h=y.evaluated;if(h.dynamicProps&&(h.props=void 0),h.dynamicItems&&(h.items=void 0),n&&typeof n==
"object"&&!Array.isArray(n)){if(n.input_pdb===void 0){let r={instancePath:i,schemaPath:"#/required",keyword:"required",params:{missingProperty:"input_pdb"}};e===null?e=[r]:e.push(r),t++}if(n.scan_lists===
void 0){let r={instancePath:i,schemaPath:"#/required",keyword:"required",params:{missingProperty:"scan_lists"}};e===null?e=[r]:e.push(r),t++}for(let r in n)if(!P.call(m.properties,r)){let s={instancePath:i,
schemaPath:"#/additionalProperties",keyword:"additionalProperties",params:{additionalProperty:r}};e===null?e=[s]:e.push(s),t++}if(n.input_pdb!==void 0){let r=n.input_pdb;if(typeof r=="string"){if(a(r)<
1){let s={instancePath:i+"/input_pdb",schemaPath:"#/properties/input_pdb/minLength",keyword:"minLength",params:{limit:1}};e===null?e=[s]:e.push(s),t++}}else{let s={instancePath:i+"/input_pdb",schemaPath:"\
#/properties/input_pdb/type",keyword:"type",params:{type:"string"}};e===null?e=[s]:e.push(s),t++}}if(n.scan_lists!==void 0){let r=n.scan_lists;if(typeof r=="string"){if(a(r)<1){let s={instancePath:i+"\
/scan_lists",schemaPath:"#/properties/scan_lists/minLength",keyword:"minLength",params:{limit:1}};e===null?e=[s]:e.push(s),t++}}else{let s={instancePath:i+"/scan_lists",schemaPath:"#/properties/scan_l\
ists/type",keyword:"type",params:{type:"string"}};e===null?e=[s]:e.push(s),t++}}if(n.thresh!==void 0){let r=n.thresh;if(typeof r!="string"){let s={instancePath:i+"/thresh",schemaPath:"#/properties/thr\
esh/type",keyword:"type",params:{type:"string"}};e===null?e=[s]:e.push(s),t++}if(!(r==="gau_loose"||r==="gau"||r==="gau_tight"||r==="gau_vtight"||r==="baker"||r==="never")){let s={instancePath:i+"/thr\
esh",schemaPath:"#/properties/thresh/enum",keyword:"enum",params:{allowedValues:m.properties.thresh.enum}};e===null?e=[s]:e.push(s),t++}}if(n.solvent_model!==void 0){let r=n.solvent_model;if(typeof r!=
"string"){let s={instancePath:i+"/solvent_model",schemaPath:"#/properties/solvent_model/type",keyword:"type",params:{type:"string"}};e===null?e=[s]:e.push(s),t++}if(!(r==="alpb"||r==="cpcmx"||r==="pcm"||
r==="smd")){let s={instancePath:i+"/solvent_model",schemaPath:"#/properties/solvent_model/enum",keyword:"enum",params:{allowedValues:m.properties.solvent_model.enum}};e===null?e=[s]:e.push(s),t++}}if(n.
workers!==void 0){let r=n.workers;if(!(typeof r=="number"&&!(r%1)&&!isNaN(r)&&isFinite(r))){let s={instancePath:i+"/workers",schemaPath:"#/properties/workers/type",keyword:"type",params:{type:"integer"}};
e===null?e=[s]:e.push(s),t++}if(typeof r=="number"&&isFinite(r)&&(r<1||isNaN(r))){let s={instancePath:i+"/workers",schemaPath:"#/properties/workers/minimum",keyword:"minimum",params:{comparison:">=",limit:1}};
e===null?e=[s]:e.push(s),t++}}if(n.workers_per_node!==void 0){let r=n.workers_per_node;if(!(typeof r=="number"&&!(r%1)&&!isNaN(r)&&isFinite(r))){let s={instancePath:i+"/workers_per_node",schemaPath:"#\
/properties/workers_per_node/type",keyword:"type",params:{type:"integer"}};e===null?e=[s]:e.push(s),t++}if(typeof r=="number"&&isFinite(r)&&(r<1||isNaN(r))){let s={instancePath:i+"/workers_per_node",schemaPath:"\
#/properties/workers_per_node/minimum",keyword:"minimum",params:{comparison:">=",limit:1}};e===null?e=[s]:e.push(s),t++}}if(n.backend!==void 0){let r=n.backend;if(typeof r!="string"){let s={instancePath:i+
"/backend",schemaPath:"#/properties/backend/type",keyword:"type",params:{type:"string"}};e===null?e=[s]:e.push(s),t++}if(!(r==="xtb"||r==="uma"||r==="orb"||r==="mace"||r==="aimnet2"||r==="dft")){let s={
instancePath:i+"/backend",schemaPath:"#/properties/backend/enum",keyword:"enum",params:{allowedValues:m.properties.backend.enum}};e===null?e=[s]:e.push(s),t++}}if(n.precision!==void 0){let r=n.precision;
if(typeof r!="string"){let s={instancePath:i+"/precision",schemaPath:"#/properties/precision/type",keyword:"type",params:{type:"string"}};e===null?e=[s]:e.push(s),t++}if(!(r==="tf32"||r==="fp32"||r===
"fp64")){let s={instancePath:i+"/precision",schemaPath:"#/properties/precision/enum",keyword:"enum",params:{allowedValues:m.properties.precision.enum}};e===null?e=[s]:e.push(s),t++}}if(n.solvent!==void 0){
let r=n.solvent;if(typeof r=="string"){if(a(r)<1){let s={instancePath:i+"/solvent",schemaPath:"#/properties/solvent/minLength",keyword:"minLength",params:{limit:1}};e===null?e=[s]:e.push(s),t++}}else{
let s={instancePath:i+"/solvent",schemaPath:"#/properties/solvent/type",keyword:"type",params:{type:"string"}};e===null?e=[s]:e.push(s),t++}}if(n.freeze_atoms!==void 0){let r=n.freeze_atoms;if(typeof r==
"string"){if(a(r)<1){let s={instancePath:i+"/freeze_atoms",schemaPath:"#/properties/freeze_atoms/minLength",keyword:"minLength",params:{limit:1}};e===null?e=[s]:e.push(s),t++}}else{let s={instancePath:i+
"/freeze_atoms",schemaPath:"#/properties/freeze_atoms/type",keyword:"type",params:{type:"string"}};e===null?e=[s]:e.push(s),t++}}if(n.charge!==void 0){let r=n.charge;if(!(typeof r=="number"&&!(r%1)&&!isNaN(
r)&&isFinite(r))){let s={instancePath:i+"/charge",schemaPath:"#/properties/charge/type",keyword:"type",params:{type:"integer"}};e===null?e=[s]:e.push(s),t++}}if(n.ligand_charge!==void 0){let r=n.ligand_charge;
if(typeof r=="string"){if(a(r)<1){let s={instancePath:i+"/ligand_charge",schemaPath:"#/properties/ligand_charge/minLength",keyword:"minLength",params:{limit:1}};e===null?e=[s]:e.push(s),t++}}else{let s={
instancePath:i+"/ligand_charge",schemaPath:"#/properties/ligand_charge/type",keyword:"type",params:{type:"string"}};e===null?e=[s]:e.push(s),t++}}if(n.multiplicity!==void 0){let r=n.multiplicity;if(!(typeof r==
"number"&&!(r%1)&&!isNaN(r)&&isFinite(r))){let s={instancePath:i+"/multiplicity",schemaPath:"#/properties/multiplicity/type",keyword:"type",params:{type:"integer"}};e===null?e=[s]:e.push(s),t++}if(typeof r==
"number"&&isFinite(r)&&(r<1||isNaN(r))){let s={instancePath:i+"/multiplicity",schemaPath:"#/properties/multiplicity/minimum",keyword:"minimum",params:{comparison:">=",limit:1}};e===null?e=[s]:e.push(s),
t++}}if(n.func_basis!==void 0){let r=n.func_basis;if(typeof r=="string"){if(a(r)<1){let s={instancePath:i+"/func_basis",schemaPath:"#/properties/func_basis/minLength",keyword:"minLength",params:{limit:1}};
e===null?e=[s]:e.push(s),t++}}else{let s={instancePath:i+"/func_basis",schemaPath:"#/properties/func_basis/type",keyword:"type",params:{type:"string"}};e===null?e=[s]:e.push(s),t++}}if(n.dft_engine!==
void 0){let r=n.dft_engine;if(typeof r!="string"){let s={instancePath:i+"/dft_engine",schemaPath:"#/properties/dft_engine/type",keyword:"type",params:{type:"string"}};e===null?e=[s]:e.push(s),t++}if(!(r===
"gpu"||r==="cpu")){let s={instancePath:i+"/dft_engine",schemaPath:"#/properties/dft_engine/enum",keyword:"enum",params:{allowedValues:m.properties.dft_engine.enum}};e===null?e=[s]:e.push(s),t++}}if(n.
out_dir!==void 0){let r=n.out_dir;if(typeof r=="string"){if(a(r)<1){let s={instancePath:i+"/out_dir",schemaPath:"#/properties/out_dir/minLength",keyword:"minLength",params:{limit:1}};e===null?e=[s]:e.
push(s),t++}}else{let s={instancePath:i+"/out_dir",schemaPath:"#/properties/out_dir/type",keyword:"type",params:{type:"string"}};e===null?e=[s]:e.push(s),t++}}if(n.resources!==void 0){let r=n.resources;
if(r&&typeof r=="object"&&!Array.isArray(r)){for(let s in r)if(!(s==="partition"||s==="account"||s==="gpus"||s==="cpus"||s==="memory_gb"||s==="time_minutes")){let p={instancePath:i+"/resources",schemaPath:"\
#/properties/resources/additionalProperties",keyword:"additionalProperties",params:{additionalProperty:s}};e===null?e=[p]:e.push(p),t++}if(r.partition!==void 0){let s=r.partition;if(typeof s=="string"){
if(!k.test(s)){let p={instancePath:i+"/resources/partition",schemaPath:"#/properties/resources/properties/partition/pattern",keyword:"pattern",params:{pattern:"^\\w[\\w.,-]*$"}};e===null?e=[p]:e.push(
p),t++}}else{let p={instancePath:i+"/resources/partition",schemaPath:"#/properties/resources/properties/partition/type",keyword:"type",params:{type:"string"}};e===null?e=[p]:e.push(p),t++}}if(r.account!==
void 0){let s=r.account;if(typeof s=="string"){if(!k.test(s)){let p={instancePath:i+"/resources/account",schemaPath:"#/properties/resources/properties/account/pattern",keyword:"pattern",params:{pattern:"\
^\\w[\\w.,-]*$"}};e===null?e=[p]:e.push(p),t++}}else{let p={instancePath:i+"/resources/account",schemaPath:"#/properties/resources/properties/account/type",keyword:"type",params:{type:"string"}};e===null?
e=[p]:e.push(p),t++}}if(r.gpus!==void 0){let s=r.gpus;if(!(typeof s=="number"&&!(s%1)&&!isNaN(s)&&isFinite(s))){let p={instancePath:i+"/resources/gpus",schemaPath:"#/properties/resources/properties/gp\
us/type",keyword:"type",params:{type:"integer"}};e===null?e=[p]:e.push(p),t++}if(typeof s=="number"&&isFinite(s)&&(s<0||isNaN(s))){let p={instancePath:i+"/resources/gpus",schemaPath:"#/properties/reso\
urces/properties/gpus/minimum",keyword:"minimum",params:{comparison:">=",limit:0}};e===null?e=[p]:e.push(p),t++}}if(r.cpus!==void 0){let s=r.cpus;if(!(typeof s=="number"&&!(s%1)&&!isNaN(s)&&isFinite(s))){
let p={instancePath:i+"/resources/cpus",schemaPath:"#/properties/resources/properties/cpus/type",keyword:"type",params:{type:"integer"}};e===null?e=[p]:e.push(p),t++}if(typeof s=="number"&&isFinite(s)&&
(s<1||isNaN(s))){let p={instancePath:i+"/resources/cpus",schemaPath:"#/properties/resources/properties/cpus/minimum",keyword:"minimum",params:{comparison:">=",limit:1}};e===null?e=[p]:e.push(p),t++}}if(r.
memory_gb!==void 0){let s=r.memory_gb;if(typeof s=="number"&&isFinite(s)){if(s<=0||isNaN(s)){let p={instancePath:i+"/resources/memory_gb",schemaPath:"#/properties/resources/properties/memory_gb/exclus\
iveMinimum",keyword:"exclusiveMinimum",params:{comparison:">",limit:0}};e===null?e=[p]:e.push(p),t++}}else{let p={instancePath:i+"/resources/memory_gb",schemaPath:"#/properties/resources/properties/me\
mory_gb/type",keyword:"type",params:{type:"number"}};e===null?e=[p]:e.push(p),t++}}if(r.time_minutes!==void 0){let s=r.time_minutes;if(!(typeof s=="number"&&!(s%1)&&!isNaN(s)&&isFinite(s))){let p={instancePath:i+
"/resources/time_minutes",schemaPath:"#/properties/resources/properties/time_minutes/type",keyword:"type",params:{type:"integer"}};e===null?e=[p]:e.push(p),t++}if(typeof s=="number"&&isFinite(s)&&(s<1||
isNaN(s))){let p={instancePath:i+"/resources/time_minutes",schemaPath:"#/properties/resources/properties/time_minutes/minimum",keyword:"minimum",params:{comparison:">=",limit:1}};e===null?e=[p]:e.push(
p),t++}}}else{let s={instancePath:i+"/resources",schemaPath:"#/properties/resources/type",keyword:"type",params:{type:"object"}};e===null?e=[s]:e.push(s),t++}}if(n.dry_run!==void 0&&typeof n.dry_run!=
"boolean"){let r={instancePath:i+"/dry_run",schemaPath:"#/properties/dry_run/type",keyword:"type",params:{type:"boolean"}};e===null?e=[r]:e.push(r),t++}if(n.extra_args!==void 0){let r=n.extra_args;if(Array.
isArray(r)){let s=r.length;for(let p=0;p<s;p++)if(typeof r[p]!="string"){let o={instancePath:i+"/extra_args/"+p,schemaPath:"#/properties/extra_args/items/type",keyword:"type",params:{type:"string"}};e===
null?e=[o]:e.push(o),t++}}else{let s={instancePath:i+"/extra_args",schemaPath:"#/properties/extra_args/type",keyword:"type",params:{type:"array"}};e===null?e=[s]:e.push(s),t++}}if(n.timeout_seconds!==
void 0){let r=n.timeout_seconds;if(typeof r=="number"&&isFinite(r)){if(r<=0||isNaN(r)){let s={instancePath:i+"/timeout_seconds",schemaPath:"#/properties/timeout_seconds/exclusiveMinimum",keyword:"excl\
usiveMinimum",params:{comparison:">",limit:0}};e===null?e=[s]:e.push(s),t++}}else{let s={instancePath:i+"/timeout_seconds",schemaPath:"#/properties/timeout_seconds/type",keyword:"type",params:{type:"n\
umber"}};e===null?e=[s]:e.push(s),t++}}if(n.wait_seconds!==void 0){let r=n.wait_seconds;if(typeof r=="number"&&isFinite(r)){if(r<0||isNaN(r)){let s={instancePath:i+"/wait_seconds",schemaPath:"#/proper\
ties/wait_seconds/minimum",keyword:"minimum",params:{comparison:">=",limit:0}};e===null?e=[s]:e.push(s),t++}}else{let s={instancePath:i+"/wait_seconds",schemaPath:"#/properties/wait_seconds/type",keyword:"\
type",params:{type:"number"}};e===null?e=[s]:e.push(s),t++}}if(n.allow!==void 0){let r=n.allow;if(Array.isArray(r)){let s=r.length;for(let p=0;p<s;p++){let o=r[p];if(typeof o!="string"){let f={instancePath:i+
"/allow/"+p,schemaPath:"#/properties/allow/items/type",keyword:"type",params:{type:"string"}};e===null?e=[f]:e.push(f),t++}if(!(o==="several_frames"||o==="missing_hydrogens"||o==="overlapping_atoms"||
o==="impossible_valence"||o==="no_bonds"||o==="atom_order"||o==="identical_ends"||o==="several_copies"||o==="missing_ligand_charge"||o==="unused_ligand_charge"||o==="protonation_mismatch")){let f={instancePath:i+
"/allow/"+p,schemaPath:"#/properties/allow/items/enum",keyword:"enum",params:{allowedValues:m.properties.allow.items.enum}};e===null?e=[f]:e.push(f),t++}}}else{let s={instancePath:i+"/allow",schemaPath:"\
#/properties/allow/type",keyword:"type",params:{type:"array"}};e===null?e=[s]:e.push(s),t++}}if(n.ref_pdb!==void 0){let r=n.ref_pdb;if(typeof r=="string"){if(a(r)<1){let s={instancePath:i+"/ref_pdb",schemaPath:"\
#/properties/ref_pdb/minLength",keyword:"minLength",params:{limit:1}};e===null?e=[s]:e.push(s),t++}}else{let s={instancePath:i+"/ref_pdb",schemaPath:"#/properties/ref_pdb/type",keyword:"type",params:{
type:"string"}};e===null?e=[s]:e.push(s),t++}}if(n.max_step_size!==void 0){let r=n.max_step_size;if(typeof r=="number"&&isFinite(r)){if(r<=0||isNaN(r)){let s={instancePath:i+"/max_step_size",schemaPath:"\
#/properties/max_step_size/exclusiveMinimum",keyword:"exclusiveMinimum",params:{comparison:">",limit:0}};e===null?e=[s]:e.push(s),t++}}else{let s={instancePath:i+"/max_step_size",schemaPath:"#/propert\
ies/max_step_size/type",keyword:"type",params:{type:"number"}};e===null?e=[s]:e.push(s),t++}}if(n.relax_max_cycles!==void 0){let r=n.relax_max_cycles;if(!(typeof r=="number"&&!(r%1)&&!isNaN(r)&&isFinite(
r))){let s={instancePath:i+"/relax_max_cycles",schemaPath:"#/properties/relax_max_cycles/type",keyword:"type",params:{type:"integer"}};e===null?e=[s]:e.push(s),t++}if(typeof r=="number"&&isFinite(r)&&
(r<1||isNaN(r))){let s={instancePath:i+"/relax_max_cycles",schemaPath:"#/properties/relax_max_cycles/minimum",keyword:"minimum",params:{comparison:">=",limit:1}};e===null?e=[s]:e.push(s),t++}}}else{let r={
instancePath:i,schemaPath:"#/type",keyword:"type",params:{type:"object"}};e===null?e=[r]:e.push(r),t++}return y.errors=e,t===0}y.evaluated={props:!0,dynamicProps:!1,dynamicItems:!1}});return x();})();

export const validateScan2DInput: Validator<Scan2DInput> = compiled;

validateScan2DInput.schema = {
  "description": "The finer settings of a back end.",
  "type": "object",
  "properties": {
    "input_pdb": {
      "type": "string",
      "description": "Start structure: PDB, mmCIF, XYZ or GJF.",
      "minLength": 1,
      "x-path": "input",
      "x-flag": ["-i", "--input"]
    },
    "scan_lists": {
      "type": "string",
      "description": "Exactly two ranges in Å: [(i,j,low,high),(k,l,low,high)], atoms from 1 or, in a PDB, by name ('PRE 8 C1').",
      "minLength": 1,
      "x-path": "text-or-input",
      "x-flag": ["--scan-lists", "-s"]
    },
    "thresh": {
      "type": "string",
      "enum": ["gau_loose", "gau", "gau_tight", "gau_vtight", "baker", "never"],
      "description": "Convergence preset; default baker.",
      "x-flag": ["--thresh"]
    },
    "solvent_model": {
      "type": "string",
      "enum": ["alpb", "cpcmx", "pcm", "smd"],
      "description": "Default alpb; pcm and smd are for backend dft.",
      "x-flag": ["--solvent-model"]
    },
    "workers": {
      "type": "integer",
      "description": "UMA workers; default 1.",
      "minimum": 1,
      "x-flag": ["--workers", "--uma-workers"]
    },
    "workers_per_node": {
      "type": "integer",
      "description": "UMA workers on each node.",
      "minimum": 1,
      "x-flag": ["--workers-per-node", "--uma-workers-per-node"]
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
    "max_step_size": {
      "type": "number",
      "description": "Largest step in Å; default 0.2.",
      "exclusiveMinimum": 0,
      "x-flag": ["--max-step-size"]
    },
    "relax_max_cycles": {
      "type": "integer",
      "description": "Cap on cycles at each point; default 100,000.",
      "minimum": 1,
      "x-flag": ["--relax-max-cycles"]
    }
  },
  "required": ["input_pdb", "scan_lists"],
  "additionalProperties": false
};
