// Generated from schemas/ by `npm run generate`. Do not edit.
// @ts-nocheck: Ajv's compiled code is plain JavaScript.
import type { Validator } from '../contract.js';
import type { Scan1DInput } from '../arguments.js';

"use strict";var compiled=(()=>{var w=(i,t)=>()=>{try{return t||i((t={exports:{}}).exports,t),t.exports}catch(y){throw t=0,y}};var k=w(_=>{"use strict";Object.defineProperty(_,"__esModule",{value:!0});function b(i){let t=i.length,y=0,u=0,c;for(;u<t;)y++,c=i.charCodeAt(u++),c>=55296&&c<=56319&&u<t&&(c=i.charCodeAt(u),(c&64512)===
56320&&u++);return y}_.default=b;b.code='require("ajv/dist/runtime/ucs2length").default'});var x=w((z,g)=>{g.exports=d;g.exports.default=d;var l={type:"object",properties:{input_pdb:{type:"string",minLength:1},scan_lists:{type:"string",minLength:1},additional_scan_stages:{type:"array",items:{
type:"string"}},opt_mode:{type:"string",enum:["grad","hess"]},thresh:{type:"string",enum:["gau_loose","gau","gau_tight","gau_vtight","baker","never"]},preopt:{type:"boolean"},endopt:{type:"boolean"},print_every:{
type:"integer",minimum:1,default:1},solvent_model:{type:"string",enum:["alpb","cpcmx","pcm","smd"]},workers:{type:"integer",minimum:1},workers_per_node:{type:"integer",minimum:1},backend:{type:"string",
enum:["xtb","uma","orb","mace","aimnet2","dft"]},precision:{type:"string",enum:["tf32","fp32","fp64"]},solvent:{type:"string",minLength:1},freeze_atoms:{type:"string",minLength:1},charge:{type:"intege\
r"},ligand_charge:{type:"string",minLength:1},multiplicity:{type:"integer",minimum:1},func_basis:{type:"string",minLength:1},dft_engine:{type:"string",enum:["gpu","cpu"]},out_dir:{type:"string",minLength:1},
resources:{type:"object",properties:{partition:{type:"string",pattern:"^\\w[\\w.,-]*$"},account:{type:"string",pattern:"^\\w[\\w.,-]*$"},gpus:{type:"integer",minimum:0},cpus:{type:"integer",minimum:1},
memory_gb:{type:"number",exclusiveMinimum:0},time_minutes:{type:"integer",minimum:1}},additionalProperties:!1},dry_run:{type:"boolean"},extra_args:{type:"array",items:{type:"string"}},timeout_seconds:{
type:"number",exclusiveMinimum:0},wait_seconds:{type:"number",minimum:0},allow:{type:"array",items:{type:"string",enum:["several_frames","missing_hydrogens","overlapping_atoms","impossible_valence","n\
o_bonds","atom_order","identical_ends","several_copies","missing_ligand_charge","unused_ligand_charge","protonation_mismatch"]}},ref_pdb:{type:"string",minLength:1},max_step_size:{type:"number",exclusiveMinimum:0},
relax_max_cycles:{type:"integer",minimum:1}},required:["input_pdb","scan_lists"],additionalProperties:!1},v=Object.prototype.hasOwnProperty,m=k().default,P=new RegExp("^\\w[\\w.,-]*$","u");function d(i,{
instancePath:t="",parentData:y,parentDataProperty:u,rootData:c=i,dynamicAnchors:N={}}={}){let e=null,n=0,h=d.evaluated;if(h.dynamicProps&&(h.props=void 0),h.dynamicItems&&(h.items=void 0),i&&typeof i==
"object"&&!Array.isArray(i)){if(i.print_every===void 0&&(i.print_every=1),i.input_pdb===void 0){let r={instancePath:t,schemaPath:"#/required",keyword:"required",params:{missingProperty:"input_pdb"}};e===
null?e=[r]:e.push(r),n++}if(i.scan_lists===void 0){let r={instancePath:t,schemaPath:"#/required",keyword:"required",params:{missingProperty:"scan_lists"}};e===null?e=[r]:e.push(r),n++}for(let r in i)if(!v.
call(l.properties,r)){let s={instancePath:t,schemaPath:"#/additionalProperties",keyword:"additionalProperties",params:{additionalProperty:r}};e===null?e=[s]:e.push(s),n++}if(i.input_pdb!==void 0){let r=i.
input_pdb;if(typeof r=="string"){if(m(r)<1){let s={instancePath:t+"/input_pdb",schemaPath:"#/properties/input_pdb/minLength",keyword:"minLength",params:{limit:1}};e===null?e=[s]:e.push(s),n++}}else{let s={
instancePath:t+"/input_pdb",schemaPath:"#/properties/input_pdb/type",keyword:"type",params:{type:"string"}};e===null?e=[s]:e.push(s),n++}}if(i.scan_lists!==void 0){let r=i.scan_lists;if(typeof r=="str\
ing"){if(m(r)<1){let s={instancePath:t+"/scan_lists",schemaPath:"#/properties/scan_lists/minLength",keyword:"minLength",params:{limit:1}};e===null?e=[s]:e.push(s),n++}}else{let s={instancePath:t+"/sca\
n_lists",schemaPath:"#/properties/scan_lists/type",keyword:"type",params:{type:"string"}};e===null?e=[s]:e.push(s),n++}}if(i.additional_scan_stages!==void 0){let r=i.additional_scan_stages;if(Array.isArray(
r)){let s=r.length;for(let p=0;p<s;p++)if(typeof r[p]!="string"){let o={instancePath:t+"/additional_scan_stages/"+p,schemaPath:"#/properties/additional_scan_stages/items/type",keyword:"type",params:{type:"\
string"}};e===null?e=[o]:e.push(o),n++}}else{let s={instancePath:t+"/additional_scan_stages",schemaPath:"#/properties/additional_scan_stages/type",keyword:"type",params:{type:"array"}};e===null?e=[s]:
e.push(s),n++}}if(i.opt_mode!==void 0){let r=i.opt_mode;if(typeof r!="string"){let s={instancePath:t+"/opt_mode",schemaPath:"#/properties/opt_mode/type",keyword:"type",params:{type:"string"}};e===null?
e=[s]:e.push(s),n++}if(!(r==="grad"||r==="hess")){let s={instancePath:t+"/opt_mode",schemaPath:"#/properties/opt_mode/enum",keyword:"enum",params:{allowedValues:l.properties.opt_mode.enum}};e===null?e=
[s]:e.push(s),n++}}if(i.thresh!==void 0){let r=i.thresh;if(typeof r!="string"){let s={instancePath:t+"/thresh",schemaPath:"#/properties/thresh/type",keyword:"type",params:{type:"string"}};e===null?e=[
s]:e.push(s),n++}if(!(r==="gau_loose"||r==="gau"||r==="gau_tight"||r==="gau_vtight"||r==="baker"||r==="never")){let s={instancePath:t+"/thresh",schemaPath:"#/properties/thresh/enum",keyword:"enum",params:{
allowedValues:l.properties.thresh.enum}};e===null?e=[s]:e.push(s),n++}}if(i.preopt!==void 0&&typeof i.preopt!="boolean"){let r={instancePath:t+"/preopt",schemaPath:"#/properties/preopt/type",keyword:"\
type",params:{type:"boolean"}};e===null?e=[r]:e.push(r),n++}if(i.endopt!==void 0&&typeof i.endopt!="boolean"){let r={instancePath:t+"/endopt",schemaPath:"#/properties/endopt/type",keyword:"type",params:{
type:"boolean"}};e===null?e=[r]:e.push(r),n++}let a=i.print_every;if(!(typeof a=="number"&&!(a%1)&&!isNaN(a)&&isFinite(a))){let r={instancePath:t+"/print_every",schemaPath:"#/properties/print_every/ty\
pe",keyword:"type",params:{type:"integer"}};e===null?e=[r]:e.push(r),n++}if(typeof a=="number"&&isFinite(a)&&(a<1||isNaN(a))){let r={instancePath:t+"/print_every",schemaPath:"#/properties/print_every/\
minimum",keyword:"minimum",params:{comparison:">=",limit:1}};e===null?e=[r]:e.push(r),n++}if(i.solvent_model!==void 0){let r=i.solvent_model;if(typeof r!="string"){let s={instancePath:t+"/solvent_mode\
l",schemaPath:"#/properties/solvent_model/type",keyword:"type",params:{type:"string"}};e===null?e=[s]:e.push(s),n++}if(!(r==="alpb"||r==="cpcmx"||r==="pcm"||r==="smd")){let s={instancePath:t+"/solvent\
_model",schemaPath:"#/properties/solvent_model/enum",keyword:"enum",params:{allowedValues:l.properties.solvent_model.enum}};e===null?e=[s]:e.push(s),n++}}if(i.workers!==void 0){let r=i.workers;if(!(typeof r==
"number"&&!(r%1)&&!isNaN(r)&&isFinite(r))){let s={instancePath:t+"/workers",schemaPath:"#/properties/workers/type",keyword:"type",params:{type:"integer"}};e===null?e=[s]:e.push(s),n++}if(typeof r=="nu\
mber"&&isFinite(r)&&(r<1||isNaN(r))){let s={instancePath:t+"/workers",schemaPath:"#/properties/workers/minimum",keyword:"minimum",params:{comparison:">=",limit:1}};e===null?e=[s]:e.push(s),n++}}if(i.workers_per_node!==
void 0){let r=i.workers_per_node;if(!(typeof r=="number"&&!(r%1)&&!isNaN(r)&&isFinite(r))){let s={instancePath:t+"/workers_per_node",schemaPath:"#/properties/workers_per_node/type",keyword:"type",params:{
type:"integer"}};e===null?e=[s]:e.push(s),n++}if(typeof r=="number"&&isFinite(r)&&(r<1||isNaN(r))){let s={instancePath:t+"/workers_per_node",schemaPath:"#/properties/workers_per_node/minimum",keyword:"\
minimum",params:{comparison:">=",limit:1}};e===null?e=[s]:e.push(s),n++}}if(i.backend!==void 0){let r=i.backend;if(typeof r!="string"){let s={instancePath:t+"/backend",schemaPath:"#/properties/backend\
/type",keyword:"type",params:{type:"string"}};e===null?e=[s]:e.push(s),n++}if(!(r==="xtb"||r==="uma"||r==="orb"||r==="mace"||r==="aimnet2"||r==="dft")){let s={instancePath:t+"/backend",schemaPath:"#/p\
roperties/backend/enum",keyword:"enum",params:{allowedValues:l.properties.backend.enum}};e===null?e=[s]:e.push(s),n++}}if(i.precision!==void 0){let r=i.precision;if(typeof r!="string"){let s={instancePath:t+
"/precision",schemaPath:"#/properties/precision/type",keyword:"type",params:{type:"string"}};e===null?e=[s]:e.push(s),n++}if(!(r==="tf32"||r==="fp32"||r==="fp64")){let s={instancePath:t+"/precision",schemaPath:"\
#/properties/precision/enum",keyword:"enum",params:{allowedValues:l.properties.precision.enum}};e===null?e=[s]:e.push(s),n++}}if(i.solvent!==void 0){let r=i.solvent;if(typeof r=="string"){if(m(r)<1){let s={
instancePath:t+"/solvent",schemaPath:"#/properties/solvent/minLength",keyword:"minLength",params:{limit:1}};e===null?e=[s]:e.push(s),n++}}else{let s={instancePath:t+"/solvent",schemaPath:"#/properties\
/solvent/type",keyword:"type",params:{type:"string"}};e===null?e=[s]:e.push(s),n++}}if(i.freeze_atoms!==void 0){let r=i.freeze_atoms;if(typeof r=="string"){if(m(r)<1){let s={instancePath:t+"/freeze_at\
oms",schemaPath:"#/properties/freeze_atoms/minLength",keyword:"minLength",params:{limit:1}};e===null?e=[s]:e.push(s),n++}}else{let s={instancePath:t+"/freeze_atoms",schemaPath:"#/properties/freeze_ato\
ms/type",keyword:"type",params:{type:"string"}};e===null?e=[s]:e.push(s),n++}}if(i.charge!==void 0){let r=i.charge;if(!(typeof r=="number"&&!(r%1)&&!isNaN(r)&&isFinite(r))){let s={instancePath:t+"/cha\
rge",schemaPath:"#/properties/charge/type",keyword:"type",params:{type:"integer"}};e===null?e=[s]:e.push(s),n++}}if(i.ligand_charge!==void 0){let r=i.ligand_charge;if(typeof r=="string"){if(m(r)<1){let s={
instancePath:t+"/ligand_charge",schemaPath:"#/properties/ligand_charge/minLength",keyword:"minLength",params:{limit:1}};e===null?e=[s]:e.push(s),n++}}else{let s={instancePath:t+"/ligand_charge",schemaPath:"\
#/properties/ligand_charge/type",keyword:"type",params:{type:"string"}};e===null?e=[s]:e.push(s),n++}}if(i.multiplicity!==void 0){let r=i.multiplicity;if(!(typeof r=="number"&&!(r%1)&&!isNaN(r)&&isFinite(
r))){let s={instancePath:t+"/multiplicity",schemaPath:"#/properties/multiplicity/type",keyword:"type",params:{type:"integer"}};e===null?e=[s]:e.push(s),n++}if(typeof r=="number"&&isFinite(r)&&(r<1||isNaN(
r))){let s={instancePath:t+"/multiplicity",schemaPath:"#/properties/multiplicity/minimum",keyword:"minimum",params:{comparison:">=",limit:1}};e===null?e=[s]:e.push(s),n++}}if(i.func_basis!==void 0){let r=i.
func_basis;if(typeof r=="string"){if(m(r)<1){let s={instancePath:t+"/func_basis",schemaPath:"#/properties/func_basis/minLength",keyword:"minLength",params:{limit:1}};e===null?e=[s]:e.push(s),n++}}else{
let s={instancePath:t+"/func_basis",schemaPath:"#/properties/func_basis/type",keyword:"type",params:{type:"string"}};e===null?e=[s]:e.push(s),n++}}if(i.dft_engine!==void 0){let r=i.dft_engine;if(typeof r!=
"string"){let s={instancePath:t+"/dft_engine",schemaPath:"#/properties/dft_engine/type",keyword:"type",params:{type:"string"}};e===null?e=[s]:e.push(s),n++}if(!(r==="gpu"||r==="cpu")){let s={instancePath:t+
"/dft_engine",schemaPath:"#/properties/dft_engine/enum",keyword:"enum",params:{allowedValues:l.properties.dft_engine.enum}};e===null?e=[s]:e.push(s),n++}}if(i.out_dir!==void 0){let r=i.out_dir;if(typeof r==
"string"){if(m(r)<1){let s={instancePath:t+"/out_dir",schemaPath:"#/properties/out_dir/minLength",keyword:"minLength",params:{limit:1}};e===null?e=[s]:e.push(s),n++}}else{let s={instancePath:t+"/out_d\
ir",schemaPath:"#/properties/out_dir/type",keyword:"type",params:{type:"string"}};e===null?e=[s]:e.push(s),n++}}if(i.resources!==void 0){let r=i.resources;if(r&&typeof r=="object"&&!Array.isArray(r)){
for(let s in r)if(!(s==="partition"||s==="account"||s==="gpus"||s==="cpus"||s==="memory_gb"||s==="time_minutes")){let p={instancePath:t+"/resources",schemaPath:"#/properties/resources/additionalProper\
ties",keyword:"additionalProperties",params:{additionalProperty:s}};e===null?e=[p]:e.push(p),n++}if(r.partition!==void 0){let s=r.partition;if(typeof s=="string"){if(!P.test(s)){let p={instancePath:t+
"/resources/partition",schemaPath:"#/properties/resources/properties/partition/pattern",keyword:"pattern",params:{pattern:"^\\w[\\w.,-]*$"}};e===null?e=[p]:e.push(p),n++}}else{let p={instancePath:t+"/\
resources/partition",schemaPath:"#/properties/resources/properties/partition/type",keyword:"type",params:{type:"string"}};e===null?e=[p]:e.push(p),n++}}if(r.account!==void 0){let s=r.account;if(typeof s==
"string"){if(!P.test(s)){let p={instancePath:t+"/resources/account",schemaPath:"#/properties/resources/properties/account/pattern",keyword:"pattern",params:{pattern:"^\\w[\\w.,-]*$"}};e===null?e=[p]:e.
push(p),n++}}else{let p={instancePath:t+"/resources/account",schemaPath:"#/properties/resources/properties/account/type",keyword:"type",params:{type:"string"}};e===null?e=[p]:e.push(p),n++}}if(r.gpus!==
void 0){let s=r.gpus;if(!(typeof s=="number"&&!(s%1)&&!isNaN(s)&&isFinite(s))){let p={instancePath:t+"/resources/gpus",schemaPath:"#/properties/resources/properties/gpus/type",keyword:"type",params:{type:"\
integer"}};e===null?e=[p]:e.push(p),n++}if(typeof s=="number"&&isFinite(s)&&(s<0||isNaN(s))){let p={instancePath:t+"/resources/gpus",schemaPath:"#/properties/resources/properties/gpus/minimum",keyword:"\
minimum",params:{comparison:">=",limit:0}};e===null?e=[p]:e.push(p),n++}}if(r.cpus!==void 0){let s=r.cpus;if(!(typeof s=="number"&&!(s%1)&&!isNaN(s)&&isFinite(s))){let p={instancePath:t+"/resources/cp\
us",schemaPath:"#/properties/resources/properties/cpus/type",keyword:"type",params:{type:"integer"}};e===null?e=[p]:e.push(p),n++}if(typeof s=="number"&&isFinite(s)&&(s<1||isNaN(s))){let p={instancePath:t+
"/resources/cpus",schemaPath:"#/properties/resources/properties/cpus/minimum",keyword:"minimum",params:{comparison:">=",limit:1}};e===null?e=[p]:e.push(p),n++}}if(r.memory_gb!==void 0){let s=r.memory_gb;
if(typeof s=="number"&&isFinite(s)){if(s<=0||isNaN(s)){let p={instancePath:t+"/resources/memory_gb",schemaPath:"#/properties/resources/properties/memory_gb/exclusiveMinimum",keyword:"exclusiveMinimum",
params:{comparison:">",limit:0}};e===null?e=[p]:e.push(p),n++}}else{let p={instancePath:t+"/resources/memory_gb",schemaPath:"#/properties/resources/properties/memory_gb/type",keyword:"type",params:{type:"\
number"}};e===null?e=[p]:e.push(p),n++}}if(r.time_minutes!==void 0){let s=r.time_minutes;if(!(typeof s=="number"&&!(s%1)&&!isNaN(s)&&isFinite(s))){let p={instancePath:t+"/resources/time_minutes",schemaPath:"\
#/properties/resources/properties/time_minutes/type",keyword:"type",params:{type:"integer"}};e===null?e=[p]:e.push(p),n++}if(typeof s=="number"&&isFinite(s)&&(s<1||isNaN(s))){let p={instancePath:t+"/r\
esources/time_minutes",schemaPath:"#/properties/resources/properties/time_minutes/minimum",keyword:"minimum",params:{comparison:">=",limit:1}};e===null?e=[p]:e.push(p),n++}}}else{let s={instancePath:t+
"/resources",schemaPath:"#/properties/resources/type",keyword:"type",params:{type:"object"}};e===null?e=[s]:e.push(s),n++}}if(i.dry_run!==void 0&&typeof i.dry_run!="boolean"){let r={instancePath:t+"/d\
ry_run",schemaPath:"#/properties/dry_run/type",keyword:"type",params:{type:"boolean"}};e===null?e=[r]:e.push(r),n++}if(i.extra_args!==void 0){let r=i.extra_args;if(Array.isArray(r)){let s=r.length;for(let p=0;p<
s;p++)if(typeof r[p]!="string"){let o={instancePath:t+"/extra_args/"+p,schemaPath:"#/properties/extra_args/items/type",keyword:"type",params:{type:"string"}};e===null?e=[o]:e.push(o),n++}}else{let s={
instancePath:t+"/extra_args",schemaPath:"#/properties/extra_args/type",keyword:"type",params:{type:"array"}};e===null?e=[s]:e.push(s),n++}}if(i.timeout_seconds!==void 0){let r=i.timeout_seconds;if(typeof r==
"number"&&isFinite(r)){if(r<=0||isNaN(r)){let s={instancePath:t+"/timeout_seconds",schemaPath:"#/properties/timeout_seconds/exclusiveMinimum",keyword:"exclusiveMinimum",params:{comparison:">",limit:0}};
e===null?e=[s]:e.push(s),n++}}else{let s={instancePath:t+"/timeout_seconds",schemaPath:"#/properties/timeout_seconds/type",keyword:"type",params:{type:"number"}};e===null?e=[s]:e.push(s),n++}}if(i.wait_seconds!==
void 0){let r=i.wait_seconds;if(typeof r=="number"&&isFinite(r)){if(r<0||isNaN(r)){let s={instancePath:t+"/wait_seconds",schemaPath:"#/properties/wait_seconds/minimum",keyword:"minimum",params:{comparison:"\
>=",limit:0}};e===null?e=[s]:e.push(s),n++}}else{let s={instancePath:t+"/wait_seconds",schemaPath:"#/properties/wait_seconds/type",keyword:"type",params:{type:"number"}};e===null?e=[s]:e.push(s),n++}}
if(i.allow!==void 0){let r=i.allow;if(Array.isArray(r)){let s=r.length;for(let p=0;p<s;p++){let o=r[p];if(typeof o!="string"){let f={instancePath:t+"/allow/"+p,schemaPath:"#/properties/allow/items/typ\
e",keyword:"type",params:{type:"string"}};e===null?e=[f]:e.push(f),n++}if(!(o==="several_frames"||o==="missing_hydrogens"||o==="overlapping_atoms"||o==="impossible_valence"||o==="no_bonds"||o==="atom_\
order"||o==="identical_ends"||o==="several_copies"||o==="missing_ligand_charge"||o==="unused_ligand_charge"||o==="protonation_mismatch")){let f={instancePath:t+"/allow/"+p,schemaPath:"#/properties/all\
ow/items/enum",keyword:"enum",params:{allowedValues:l.properties.allow.items.enum}};e===null?e=[f]:e.push(f),n++}}}else{let s={instancePath:t+"/allow",schemaPath:"#/properties/allow/type",keyword:"typ\
e",params:{type:"array"}};e===null?e=[s]:e.push(s),n++}}if(i.ref_pdb!==void 0){let r=i.ref_pdb;if(typeof r=="string"){if(m(r)<1){let s={instancePath:t+"/ref_pdb",schemaPath:"#/properties/ref_pdb/minLe\
ngth",keyword:"minLength",params:{limit:1}};e===null?e=[s]:e.push(s),n++}}else{let s={instancePath:t+"/ref_pdb",schemaPath:"#/properties/ref_pdb/type",keyword:"type",params:{type:"string"}};e===null?e=
[s]:e.push(s),n++}}if(i.max_step_size!==void 0){let r=i.max_step_size;if(typeof r=="number"&&isFinite(r)){if(r<=0||isNaN(r)){let s={instancePath:t+"/max_step_size",schemaPath:"#/properties/max_step_si\
ze/exclusiveMinimum",keyword:"exclusiveMinimum",params:{comparison:">",limit:0}};e===null?e=[s]:e.push(s),n++}}else{let s={instancePath:t+"/max_step_size",schemaPath:"#/properties/max_step_size/type",
keyword:"type",params:{type:"number"}};e===null?e=[s]:e.push(s),n++}}if(i.relax_max_cycles!==void 0){let r=i.relax_max_cycles;if(!(typeof r=="number"&&!(r%1)&&!isNaN(r)&&isFinite(r))){let s={instancePath:t+
"/relax_max_cycles",schemaPath:"#/properties/relax_max_cycles/type",keyword:"type",params:{type:"integer"}};e===null?e=[s]:e.push(s),n++}if(typeof r=="number"&&isFinite(r)&&(r<1||isNaN(r))){let s={instancePath:t+
"/relax_max_cycles",schemaPath:"#/properties/relax_max_cycles/minimum",keyword:"minimum",params:{comparison:">=",limit:1}};e===null?e=[s]:e.push(s),n++}}}else{let a={instancePath:t,schemaPath:"#/type",
keyword:"type",params:{type:"object"}};e===null?e=[a]:e.push(a),n++}return d.errors=e,n===0}d.evaluated={props:!0,dynamicProps:!1,dynamicItems:!1}});return x();})();

export const validateScan1DInput: Validator<Scan1DInput> = compiled;

validateScan1DInput.schema = {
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
      "description": "First stage: [(i,j,target Å),...], atoms from 1 or, in a PDB, by name ('PRE 8 C1'). [(i,j,low,high)] scans both ways.",
      "minLength": 1,
      "x-path": "text-or-input",
      "x-flag": ["--scan-lists", "-s"]
    },
    "additional_scan_stages": {
      "type": "array",
      "items": {"type": "string"},
      "description": "Later stages, each like scan_lists.",
      "x-flag": ["--scan-lists", "-s"]
    },
    "opt_mode": {
      "type": "string",
      "enum": ["grad", "hess"],
      "description": "grad (default) is L-BFGS; hess is RFO.",
      "x-flag": ["--opt-mode"]
    },
    "thresh": {
      "type": "string",
      "enum": ["gau_loose", "gau", "gau_tight", "gau_vtight", "baker", "never"],
      "description": "Convergence preset; default gau.",
      "x-flag": ["--thresh"]
    },
    "preopt": {"type": "boolean", "description": "Relax the start first.", "x-flag": ["--preopt"]},
    "endopt": {
      "type": "boolean",
      "description": "Relax the end of each stage freely.",
      "x-flag": ["--endopt"]
    },
    "print_every": {
      "type": "integer",
      "description": "Cycles between log rows.",
      "minimum": 1,
      "default": 1,
      "x-flag": ["--print-every"]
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
