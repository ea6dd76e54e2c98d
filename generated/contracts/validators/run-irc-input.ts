// Generated from schemas/ by `npm run generate`. Do not edit.
// @ts-nocheck: Ajv's compiled code is plain JavaScript.
import type { Validator } from '../contract.js';
import type { RunIrcInput } from '../arguments.js';

"use strict";var compiled=(()=>{var g=(t,i)=>()=>{try{return i||t((i={exports:{}}).exports,i),i.exports}catch(c){throw i=0,c}};var b=g(h=>{"use strict";Object.defineProperty(h,"__esModule",{value:!0});function w(t){let i=t.length,c=0,l=0,u;for(;l<i;)c++,u=t.charCodeAt(l++),u>=55296&&u<=56319&&l<i&&(u=t.charCodeAt(l),(u&64512)===
56320&&l++);return c}h.default=w;w.code='require("ajv/dist/runtime/ucs2length").default'});var v=g((L,_)=>{_.exports=y;_.exports.default=y;var a={type:"object",properties:{ts_pdb:{type:"string",minLength:1},max_cycles:{type:"integer",minimum:1},step_size:{type:"number",exclusiveMinimum:0},never_stop:{
type:"boolean"},root:{type:"integer",minimum:0},forward:{type:"boolean"},backward:{type:"boolean"},irc_pos_def:{type:"boolean"},solvent_model:{type:"string",enum:["alpb","cpcmx","pcm","smd"]},workers:{
type:"integer",minimum:1},workers_per_node:{type:"integer",minimum:1},backend:{type:"string",enum:["xtb","uma","orb","mace","aimnet2","dft"]},precision:{type:"string",enum:["tf32","fp32","fp64"]},solvent:{
type:"string",minLength:1},freeze_atoms:{type:"string",minLength:1},charge:{type:"integer"},ligand_charge:{type:"string",minLength:1},multiplicity:{type:"integer",minimum:1},func_basis:{type:"string",
minLength:1},dft_engine:{type:"string",enum:["gpu","cpu"]},out_dir:{type:"string",minLength:1},resources:{type:"object",properties:{partition:{type:"string",pattern:"^\\w[\\w.,-]*$"},account:{type:"st\
ring",pattern:"^\\w[\\w.,-]*$"},gpus:{type:"integer",minimum:0},cpus:{type:"integer",minimum:1},memory_gb:{type:"number",exclusiveMinimum:0},time_minutes:{type:"integer",minimum:1}},additionalProperties:!1},
dry_run:{type:"boolean"},extra_args:{type:"array",items:{type:"string"}},timeout_seconds:{type:"number",exclusiveMinimum:0},wait_seconds:{type:"number",minimum:0},allow:{type:"array",items:{type:"stri\
ng",enum:["several_frames","missing_hydrogens","overlapping_atoms","impossible_valence","no_bonds","atom_order","identical_ends","several_copies","missing_ligand_charge","unused_ligand_charge","proton\
ation_mismatch"]}},ref_pdb:{type:"string",minLength:1},hessian_calc_mode:{type:"string",enum:["FiniteDifference","Analytical"]}},required:["ts_pdb"],additionalProperties:!1},P=Object.prototype.hasOwnProperty,
m=b().default,k=new RegExp("^\\w[\\w.,-]*$","u");function y(t,{instancePath:i="",parentData:c,parentDataProperty:l,rootData:u=t,dynamicAnchors:N={}}={}){let e=null,n=0,d=y.evaluated;if(d.dynamicProps&&
(d.props=void 0),d.dynamicItems&&(d.items=void 0),t&&typeof t=="object"&&!Array.isArray(t)){if(t.ts_pdb===void 0){let s={instancePath:i,schemaPath:"#/required",keyword:"required",params:{missingProperty:"\
ts_pdb"}};e===null?e=[s]:e.push(s),n++}for(let s in t)if(!P.call(a.properties,s)){let r={instancePath:i,schemaPath:"#/additionalProperties",keyword:"additionalProperties",params:{additionalProperty:s}};
e===null?e=[r]:e.push(r),n++}if(t.ts_pdb!==void 0){let s=t.ts_pdb;if(typeof s=="string"){if(m(s)<1){let r={instancePath:i+"/ts_pdb",schemaPath:"#/properties/ts_pdb/minLength",keyword:"minLength",params:{
limit:1}};e===null?e=[r]:e.push(r),n++}}else{let r={instancePath:i+"/ts_pdb",schemaPath:"#/properties/ts_pdb/type",keyword:"type",params:{type:"string"}};e===null?e=[r]:e.push(r),n++}}if(t.max_cycles!==
void 0){let s=t.max_cycles;if(!(typeof s=="number"&&!(s%1)&&!isNaN(s)&&isFinite(s))){let r={instancePath:i+"/max_cycles",schemaPath:"#/properties/max_cycles/type",keyword:"type",params:{type:"integer"}};
e===null?e=[r]:e.push(r),n++}if(typeof s=="number"&&isFinite(s)&&(s<1||isNaN(s))){let r={instancePath:i+"/max_cycles",schemaPath:"#/properties/max_cycles/minimum",keyword:"minimum",params:{comparison:"\
>=",limit:1}};e===null?e=[r]:e.push(r),n++}}if(t.step_size!==void 0){let s=t.step_size;if(typeof s=="number"&&isFinite(s)){if(s<=0||isNaN(s)){let r={instancePath:i+"/step_size",schemaPath:"#/propertie\
s/step_size/exclusiveMinimum",keyword:"exclusiveMinimum",params:{comparison:">",limit:0}};e===null?e=[r]:e.push(r),n++}}else{let r={instancePath:i+"/step_size",schemaPath:"#/properties/step_size/type",
keyword:"type",params:{type:"number"}};e===null?e=[r]:e.push(r),n++}}if(t.never_stop!==void 0&&typeof t.never_stop!="boolean"){let s={instancePath:i+"/never_stop",schemaPath:"#/properties/never_stop/t\
ype",keyword:"type",params:{type:"boolean"}};e===null?e=[s]:e.push(s),n++}if(t.root!==void 0){let s=t.root;if(!(typeof s=="number"&&!(s%1)&&!isNaN(s)&&isFinite(s))){let r={instancePath:i+"/root",schemaPath:"\
#/properties/root/type",keyword:"type",params:{type:"integer"}};e===null?e=[r]:e.push(r),n++}if(typeof s=="number"&&isFinite(s)&&(s<0||isNaN(s))){let r={instancePath:i+"/root",schemaPath:"#/properties\
/root/minimum",keyword:"minimum",params:{comparison:">=",limit:0}};e===null?e=[r]:e.push(r),n++}}if(t.forward!==void 0&&typeof t.forward!="boolean"){let s={instancePath:i+"/forward",schemaPath:"#/prop\
erties/forward/type",keyword:"type",params:{type:"boolean"}};e===null?e=[s]:e.push(s),n++}if(t.backward!==void 0&&typeof t.backward!="boolean"){let s={instancePath:i+"/backward",schemaPath:"#/properti\
es/backward/type",keyword:"type",params:{type:"boolean"}};e===null?e=[s]:e.push(s),n++}if(t.irc_pos_def!==void 0&&typeof t.irc_pos_def!="boolean"){let s={instancePath:i+"/irc_pos_def",schemaPath:"#/pr\
operties/irc_pos_def/type",keyword:"type",params:{type:"boolean"}};e===null?e=[s]:e.push(s),n++}if(t.solvent_model!==void 0){let s=t.solvent_model;if(typeof s!="string"){let r={instancePath:i+"/solven\
t_model",schemaPath:"#/properties/solvent_model/type",keyword:"type",params:{type:"string"}};e===null?e=[r]:e.push(r),n++}if(!(s==="alpb"||s==="cpcmx"||s==="pcm"||s==="smd")){let r={instancePath:i+"/s\
olvent_model",schemaPath:"#/properties/solvent_model/enum",keyword:"enum",params:{allowedValues:a.properties.solvent_model.enum}};e===null?e=[r]:e.push(r),n++}}if(t.workers!==void 0){let s=t.workers;if(!(typeof s==
"number"&&!(s%1)&&!isNaN(s)&&isFinite(s))){let r={instancePath:i+"/workers",schemaPath:"#/properties/workers/type",keyword:"type",params:{type:"integer"}};e===null?e=[r]:e.push(r),n++}if(typeof s=="nu\
mber"&&isFinite(s)&&(s<1||isNaN(s))){let r={instancePath:i+"/workers",schemaPath:"#/properties/workers/minimum",keyword:"minimum",params:{comparison:">=",limit:1}};e===null?e=[r]:e.push(r),n++}}if(t.workers_per_node!==
void 0){let s=t.workers_per_node;if(!(typeof s=="number"&&!(s%1)&&!isNaN(s)&&isFinite(s))){let r={instancePath:i+"/workers_per_node",schemaPath:"#/properties/workers_per_node/type",keyword:"type",params:{
type:"integer"}};e===null?e=[r]:e.push(r),n++}if(typeof s=="number"&&isFinite(s)&&(s<1||isNaN(s))){let r={instancePath:i+"/workers_per_node",schemaPath:"#/properties/workers_per_node/minimum",keyword:"\
minimum",params:{comparison:">=",limit:1}};e===null?e=[r]:e.push(r),n++}}if(t.backend!==void 0){let s=t.backend;if(typeof s!="string"){let r={instancePath:i+"/backend",schemaPath:"#/properties/backend\
/type",keyword:"type",params:{type:"string"}};e===null?e=[r]:e.push(r),n++}if(!(s==="xtb"||s==="uma"||s==="orb"||s==="mace"||s==="aimnet2"||s==="dft")){let r={instancePath:i+"/backend",schemaPath:"#/p\
roperties/backend/enum",keyword:"enum",params:{allowedValues:a.properties.backend.enum}};e===null?e=[r]:e.push(r),n++}}if(t.precision!==void 0){let s=t.precision;if(typeof s!="string"){let r={instancePath:i+
"/precision",schemaPath:"#/properties/precision/type",keyword:"type",params:{type:"string"}};e===null?e=[r]:e.push(r),n++}if(!(s==="tf32"||s==="fp32"||s==="fp64")){let r={instancePath:i+"/precision",schemaPath:"\
#/properties/precision/enum",keyword:"enum",params:{allowedValues:a.properties.precision.enum}};e===null?e=[r]:e.push(r),n++}}if(t.solvent!==void 0){let s=t.solvent;if(typeof s=="string"){if(m(s)<1){let r={
instancePath:i+"/solvent",schemaPath:"#/properties/solvent/minLength",keyword:"minLength",params:{limit:1}};e===null?e=[r]:e.push(r),n++}}else{let r={instancePath:i+"/solvent",schemaPath:"#/properties\
/solvent/type",keyword:"type",params:{type:"string"}};e===null?e=[r]:e.push(r),n++}}if(t.freeze_atoms!==void 0){let s=t.freeze_atoms;if(typeof s=="string"){if(m(s)<1){let r={instancePath:i+"/freeze_at\
oms",schemaPath:"#/properties/freeze_atoms/minLength",keyword:"minLength",params:{limit:1}};e===null?e=[r]:e.push(r),n++}}else{let r={instancePath:i+"/freeze_atoms",schemaPath:"#/properties/freeze_ato\
ms/type",keyword:"type",params:{type:"string"}};e===null?e=[r]:e.push(r),n++}}if(t.charge!==void 0){let s=t.charge;if(!(typeof s=="number"&&!(s%1)&&!isNaN(s)&&isFinite(s))){let r={instancePath:i+"/cha\
rge",schemaPath:"#/properties/charge/type",keyword:"type",params:{type:"integer"}};e===null?e=[r]:e.push(r),n++}}if(t.ligand_charge!==void 0){let s=t.ligand_charge;if(typeof s=="string"){if(m(s)<1){let r={
instancePath:i+"/ligand_charge",schemaPath:"#/properties/ligand_charge/minLength",keyword:"minLength",params:{limit:1}};e===null?e=[r]:e.push(r),n++}}else{let r={instancePath:i+"/ligand_charge",schemaPath:"\
#/properties/ligand_charge/type",keyword:"type",params:{type:"string"}};e===null?e=[r]:e.push(r),n++}}if(t.multiplicity!==void 0){let s=t.multiplicity;if(!(typeof s=="number"&&!(s%1)&&!isNaN(s)&&isFinite(
s))){let r={instancePath:i+"/multiplicity",schemaPath:"#/properties/multiplicity/type",keyword:"type",params:{type:"integer"}};e===null?e=[r]:e.push(r),n++}if(typeof s=="number"&&isFinite(s)&&(s<1||isNaN(
s))){let r={instancePath:i+"/multiplicity",schemaPath:"#/properties/multiplicity/minimum",keyword:"minimum",params:{comparison:">=",limit:1}};e===null?e=[r]:e.push(r),n++}}if(t.func_basis!==void 0){let s=t.
func_basis;if(typeof s=="string"){if(m(s)<1){let r={instancePath:i+"/func_basis",schemaPath:"#/properties/func_basis/minLength",keyword:"minLength",params:{limit:1}};e===null?e=[r]:e.push(r),n++}}else{
let r={instancePath:i+"/func_basis",schemaPath:"#/properties/func_basis/type",keyword:"type",params:{type:"string"}};e===null?e=[r]:e.push(r),n++}}if(t.dft_engine!==void 0){let s=t.dft_engine;if(typeof s!=
"string"){let r={instancePath:i+"/dft_engine",schemaPath:"#/properties/dft_engine/type",keyword:"type",params:{type:"string"}};e===null?e=[r]:e.push(r),n++}if(!(s==="gpu"||s==="cpu")){let r={instancePath:i+
"/dft_engine",schemaPath:"#/properties/dft_engine/enum",keyword:"enum",params:{allowedValues:a.properties.dft_engine.enum}};e===null?e=[r]:e.push(r),n++}}if(t.out_dir!==void 0){let s=t.out_dir;if(typeof s==
"string"){if(m(s)<1){let r={instancePath:i+"/out_dir",schemaPath:"#/properties/out_dir/minLength",keyword:"minLength",params:{limit:1}};e===null?e=[r]:e.push(r),n++}}else{let r={instancePath:i+"/out_d\
ir",schemaPath:"#/properties/out_dir/type",keyword:"type",params:{type:"string"}};e===null?e=[r]:e.push(r),n++}}if(t.resources!==void 0){let s=t.resources;if(s&&typeof s=="object"&&!Array.isArray(s)){
for(let r in s)if(!(r==="partition"||r==="account"||r==="gpus"||r==="cpus"||r==="memory_gb"||r==="time_minutes")){let p={instancePath:i+"/resources",schemaPath:"#/properties/resources/additionalProper\
ties",keyword:"additionalProperties",params:{additionalProperty:r}};e===null?e=[p]:e.push(p),n++}if(s.partition!==void 0){let r=s.partition;if(typeof r=="string"){if(!k.test(r)){let p={instancePath:i+
"/resources/partition",schemaPath:"#/properties/resources/properties/partition/pattern",keyword:"pattern",params:{pattern:"^\\w[\\w.,-]*$"}};e===null?e=[p]:e.push(p),n++}}else{let p={instancePath:i+"/\
resources/partition",schemaPath:"#/properties/resources/properties/partition/type",keyword:"type",params:{type:"string"}};e===null?e=[p]:e.push(p),n++}}if(s.account!==void 0){let r=s.account;if(typeof r==
"string"){if(!k.test(r)){let p={instancePath:i+"/resources/account",schemaPath:"#/properties/resources/properties/account/pattern",keyword:"pattern",params:{pattern:"^\\w[\\w.,-]*$"}};e===null?e=[p]:e.
push(p),n++}}else{let p={instancePath:i+"/resources/account",schemaPath:"#/properties/resources/properties/account/type",keyword:"type",params:{type:"string"}};e===null?e=[p]:e.push(p),n++}}if(s.gpus!==
void 0){let r=s.gpus;if(!(typeof r=="number"&&!(r%1)&&!isNaN(r)&&isFinite(r))){let p={instancePath:i+"/resources/gpus",schemaPath:"#/properties/resources/properties/gpus/type",keyword:"type",params:{type:"\
integer"}};e===null?e=[p]:e.push(p),n++}if(typeof r=="number"&&isFinite(r)&&(r<0||isNaN(r))){let p={instancePath:i+"/resources/gpus",schemaPath:"#/properties/resources/properties/gpus/minimum",keyword:"\
minimum",params:{comparison:">=",limit:0}};e===null?e=[p]:e.push(p),n++}}if(s.cpus!==void 0){let r=s.cpus;if(!(typeof r=="number"&&!(r%1)&&!isNaN(r)&&isFinite(r))){let p={instancePath:i+"/resources/cp\
us",schemaPath:"#/properties/resources/properties/cpus/type",keyword:"type",params:{type:"integer"}};e===null?e=[p]:e.push(p),n++}if(typeof r=="number"&&isFinite(r)&&(r<1||isNaN(r))){let p={instancePath:i+
"/resources/cpus",schemaPath:"#/properties/resources/properties/cpus/minimum",keyword:"minimum",params:{comparison:">=",limit:1}};e===null?e=[p]:e.push(p),n++}}if(s.memory_gb!==void 0){let r=s.memory_gb;
if(typeof r=="number"&&isFinite(r)){if(r<=0||isNaN(r)){let p={instancePath:i+"/resources/memory_gb",schemaPath:"#/properties/resources/properties/memory_gb/exclusiveMinimum",keyword:"exclusiveMinimum",
params:{comparison:">",limit:0}};e===null?e=[p]:e.push(p),n++}}else{let p={instancePath:i+"/resources/memory_gb",schemaPath:"#/properties/resources/properties/memory_gb/type",keyword:"type",params:{type:"\
number"}};e===null?e=[p]:e.push(p),n++}}if(s.time_minutes!==void 0){let r=s.time_minutes;if(!(typeof r=="number"&&!(r%1)&&!isNaN(r)&&isFinite(r))){let p={instancePath:i+"/resources/time_minutes",schemaPath:"\
#/properties/resources/properties/time_minutes/type",keyword:"type",params:{type:"integer"}};e===null?e=[p]:e.push(p),n++}if(typeof r=="number"&&isFinite(r)&&(r<1||isNaN(r))){let p={instancePath:i+"/r\
esources/time_minutes",schemaPath:"#/properties/resources/properties/time_minutes/minimum",keyword:"minimum",params:{comparison:">=",limit:1}};e===null?e=[p]:e.push(p),n++}}}else{let r={instancePath:i+
"/resources",schemaPath:"#/properties/resources/type",keyword:"type",params:{type:"object"}};e===null?e=[r]:e.push(r),n++}}if(t.dry_run!==void 0&&typeof t.dry_run!="boolean"){let s={instancePath:i+"/d\
ry_run",schemaPath:"#/properties/dry_run/type",keyword:"type",params:{type:"boolean"}};e===null?e=[s]:e.push(s),n++}if(t.extra_args!==void 0){let s=t.extra_args;if(Array.isArray(s)){let r=s.length;for(let p=0;p<
r;p++)if(typeof s[p]!="string"){let o={instancePath:i+"/extra_args/"+p,schemaPath:"#/properties/extra_args/items/type",keyword:"type",params:{type:"string"}};e===null?e=[o]:e.push(o),n++}}else{let r={
instancePath:i+"/extra_args",schemaPath:"#/properties/extra_args/type",keyword:"type",params:{type:"array"}};e===null?e=[r]:e.push(r),n++}}if(t.timeout_seconds!==void 0){let s=t.timeout_seconds;if(typeof s==
"number"&&isFinite(s)){if(s<=0||isNaN(s)){let r={instancePath:i+"/timeout_seconds",schemaPath:"#/properties/timeout_seconds/exclusiveMinimum",keyword:"exclusiveMinimum",params:{comparison:">",limit:0}};
e===null?e=[r]:e.push(r),n++}}else{let r={instancePath:i+"/timeout_seconds",schemaPath:"#/properties/timeout_seconds/type",keyword:"type",params:{type:"number"}};e===null?e=[r]:e.push(r),n++}}if(t.wait_seconds!==
void 0){let s=t.wait_seconds;if(typeof s=="number"&&isFinite(s)){if(s<0||isNaN(s)){let r={instancePath:i+"/wait_seconds",schemaPath:"#/properties/wait_seconds/minimum",keyword:"minimum",params:{comparison:"\
>=",limit:0}};e===null?e=[r]:e.push(r),n++}}else{let r={instancePath:i+"/wait_seconds",schemaPath:"#/properties/wait_seconds/type",keyword:"type",params:{type:"number"}};e===null?e=[r]:e.push(r),n++}}
if(t.allow!==void 0){let s=t.allow;if(Array.isArray(s)){let r=s.length;for(let p=0;p<r;p++){let o=s[p];if(typeof o!="string"){let f={instancePath:i+"/allow/"+p,schemaPath:"#/properties/allow/items/typ\
e",keyword:"type",params:{type:"string"}};e===null?e=[f]:e.push(f),n++}if(!(o==="several_frames"||o==="missing_hydrogens"||o==="overlapping_atoms"||o==="impossible_valence"||o==="no_bonds"||o==="atom_\
order"||o==="identical_ends"||o==="several_copies"||o==="missing_ligand_charge"||o==="unused_ligand_charge"||o==="protonation_mismatch")){let f={instancePath:i+"/allow/"+p,schemaPath:"#/properties/all\
ow/items/enum",keyword:"enum",params:{allowedValues:a.properties.allow.items.enum}};e===null?e=[f]:e.push(f),n++}}}else{let r={instancePath:i+"/allow",schemaPath:"#/properties/allow/type",keyword:"typ\
e",params:{type:"array"}};e===null?e=[r]:e.push(r),n++}}if(t.ref_pdb!==void 0){let s=t.ref_pdb;if(typeof s=="string"){if(m(s)<1){let r={instancePath:i+"/ref_pdb",schemaPath:"#/properties/ref_pdb/minLe\
ngth",keyword:"minLength",params:{limit:1}};e===null?e=[r]:e.push(r),n++}}else{let r={instancePath:i+"/ref_pdb",schemaPath:"#/properties/ref_pdb/type",keyword:"type",params:{type:"string"}};e===null?e=
[r]:e.push(r),n++}}if(t.hessian_calc_mode!==void 0){let s=t.hessian_calc_mode;if(typeof s!="string"){let r={instancePath:i+"/hessian_calc_mode",schemaPath:"#/properties/hessian_calc_mode/type",keyword:"\
type",params:{type:"string"}};e===null?e=[r]:e.push(r),n++}if(!(s==="FiniteDifference"||s==="Analytical")){let r={instancePath:i+"/hessian_calc_mode",schemaPath:"#/properties/hessian_calc_mode/enum",keyword:"\
enum",params:{allowedValues:a.properties.hessian_calc_mode.enum}};e===null?e=[r]:e.push(r),n++}}}else{let s={instancePath:i,schemaPath:"#/type",keyword:"type",params:{type:"object"}};e===null?e=[s]:e.
push(s),n++}return y.errors=e,n===0}y.evaluated={props:!0,dynamicProps:!1,dynamicItems:!1}});return v();})();

export const validateRunIrcInput: Validator<RunIrcInput> = compiled;

validateRunIrcInput.schema = {
  "description": "The finer settings of a back end.",
  "type": "object",
  "properties": {
    "ts_pdb": {
      "type": "string",
      "description": "Converged saddle: PDB, mmCIF, XYZ or GJF.",
      "minLength": 1,
      "x-path": "input",
      "x-flag": ["-i", "--input"]
    },
    "max_cycles": {
      "type": "integer",
      "description": "Cap on steps a branch; default 125.",
      "minimum": 1,
      "x-flag": ["--max-cycles"]
    },
    "step_size": {
      "type": "number",
      "description": "Step in bohr; default 0.1.",
      "exclusiveMinimum": 0,
      "x-flag": ["--step-size"]
    },
    "never_stop": {
      "type": "boolean",
      "description": "Ignore the end criteria and go on to max_cycles.",
      "x-flag": ["--never-stop"]
    },
    "root": {
      "type": "integer",
      "description": "The imaginary mode to follow, from 0.",
      "minimum": 0,
      "x-flag": ["--root"]
    },
    "forward": {
      "type": "boolean",
      "description": "Trace the forward branch; default true.",
      "x-flag": ["--forward"]
    },
    "backward": {
      "type": "boolean",
      "description": "Trace the backward branch; default true.",
      "x-flag": ["--backward"]
    },
    "irc_pos_def": {
      "type": "boolean",
      "description": "End only where the Hessian is positive definite, not on a shoulder.",
      "x-flag": ["--irc-pos-def"]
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
    "hessian_calc_mode": {
      "type": "string",
      "enum": ["FiniteDifference", "Analytical"],
      "description": "Default FiniteDifference, the only one for xtb.",
      "x-flag": ["--hessian-calc-mode"]
    }
  },
  "required": ["ts_pdb"],
  "additionalProperties": false
};
