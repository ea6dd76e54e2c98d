// Generated from schemas/ by `npm run generate`. Do not edit.
// @ts-nocheck: Ajv's compiled code is plain JavaScript.
import type { Validator } from '../contract.js';
import type { FindTransitionStateInput } from '../arguments.js';

"use strict";var compiled=(()=>{var k=(i,t)=>()=>{try{return t||i((t={exports:{}}).exports,t),t.exports}catch(y){throw t=0,y}};var P=k(g=>{"use strict";Object.defineProperty(g,"__esModule",{value:!0});function b(i){let t=i.length,y=0,c=0,f;for(;c<t;)y++,f=i.charCodeAt(c++),f>=55296&&f<=56319&&c<t&&(f=i.charCodeAt(c),(f&64512)===
56320&&c++);return y}g.default=b;b.code='require("ajv/dist/runtime/ucs2length").default'});var x=k((j,w)=>{w.exports=h;w.exports.default=h;var m={type:"object",properties:{ts_pdb:{type:"string",minLength:1},opt_mode:{type:"string",enum:["grad","hess","dimer","rsirfo","trim","rsprfo"],default:"\
hess"},thresh:{type:"string",enum:["gau_loose","gau","gau_tight","gau_vtight","baker","never"]},flatten:{type:"boolean"},solvent_model:{type:"string",enum:["alpb","cpcmx","pcm","smd"]},workers:{type:"\
integer",minimum:1},workers_per_node:{type:"integer",minimum:1},backend:{type:"string",enum:["xtb","uma","orb","mace","aimnet2","dft"]},precision:{type:"string",enum:["tf32","fp32","fp64"]},solvent:{type:"\
string",minLength:1},freeze_atoms:{type:"string",minLength:1},charge:{type:"integer"},ligand_charge:{type:"string",minLength:1},multiplicity:{type:"integer",minimum:1},func_basis:{type:"string",minLength:1},
dft_engine:{type:"string",enum:["gpu","cpu"]},out_dir:{type:"string",minLength:1},resources:{type:"object",properties:{partition:{type:"string",pattern:"^\\w[\\w.,-]*$"},account:{type:"string",pattern:"\
^\\w[\\w.,-]*$"},gpus:{type:"integer",minimum:0},cpus:{type:"integer",minimum:1},memory_gb:{type:"number",exclusiveMinimum:0},time_minutes:{type:"integer",minimum:1}},additionalProperties:!1},dry_run:{
type:"boolean"},extra_args:{type:"array",items:{type:"string"}},timeout_seconds:{type:"number",exclusiveMinimum:0},wait_seconds:{type:"number",minimum:0},allow:{type:"array",items:{type:"string",enum:[
"several_frames","missing_hydrogens","overlapping_atoms","impossible_valence","no_bonds","atom_order","identical_ends","several_copies","missing_ligand_charge","unused_ligand_charge","protonation_mism\
atch"]}},ref_pdb:{type:"string",minLength:1},hessian_calc_mode:{type:"string",enum:["FiniteDifference","Analytical"]},max_cycles:{type:"integer",minimum:1},coord_type:{type:"string",enum:["cart","redu\
nd","dlc","tric"]},print_every:{type:"integer",minimum:1,default:1}},required:["ts_pdb"],additionalProperties:!1},N=Object.prototype.hasOwnProperty,u=P().default,v=new RegExp("^\\w[\\w.,-]*$","u");function h(i,{
instancePath:t="",parentData:y,parentDataProperty:c,rootData:f=i,dynamicAnchors:F={}}={}){let e=null,n=0,_=h.evaluated;if(_.dynamicProps&&(_.props=void 0),_.dynamicItems&&(_.items=void 0),i&&typeof i==
"object"&&!Array.isArray(i)){if(i.opt_mode===void 0&&(i.opt_mode="hess"),i.print_every===void 0&&(i.print_every=1),i.ts_pdb===void 0){let s={instancePath:t,schemaPath:"#/required",keyword:"required",params:{
missingProperty:"ts_pdb"}};e===null?e=[s]:e.push(s),n++}for(let s in i)if(!N.call(m.properties,s)){let r={instancePath:t,schemaPath:"#/additionalProperties",keyword:"additionalProperties",params:{additionalProperty:s}};
e===null?e=[r]:e.push(r),n++}if(i.ts_pdb!==void 0){let s=i.ts_pdb;if(typeof s=="string"){if(u(s)<1){let r={instancePath:t+"/ts_pdb",schemaPath:"#/properties/ts_pdb/minLength",keyword:"minLength",params:{
limit:1}};e===null?e=[r]:e.push(r),n++}}else{let r={instancePath:t+"/ts_pdb",schemaPath:"#/properties/ts_pdb/type",keyword:"type",params:{type:"string"}};e===null?e=[r]:e.push(r),n++}}let a=i.opt_mode;
if(typeof a!="string"){let s={instancePath:t+"/opt_mode",schemaPath:"#/properties/opt_mode/type",keyword:"type",params:{type:"string"}};e===null?e=[s]:e.push(s),n++}if(!(a==="grad"||a==="hess"||a==="d\
imer"||a==="rsirfo"||a==="trim"||a==="rsprfo")){let s={instancePath:t+"/opt_mode",schemaPath:"#/properties/opt_mode/enum",keyword:"enum",params:{allowedValues:m.properties.opt_mode.enum}};e===null?e=[
s]:e.push(s),n++}if(i.thresh!==void 0){let s=i.thresh;if(typeof s!="string"){let r={instancePath:t+"/thresh",schemaPath:"#/properties/thresh/type",keyword:"type",params:{type:"string"}};e===null?e=[r]:
e.push(r),n++}if(!(s==="gau_loose"||s==="gau"||s==="gau_tight"||s==="gau_vtight"||s==="baker"||s==="never")){let r={instancePath:t+"/thresh",schemaPath:"#/properties/thresh/enum",keyword:"enum",params:{
allowedValues:m.properties.thresh.enum}};e===null?e=[r]:e.push(r),n++}}if(i.flatten!==void 0&&typeof i.flatten!="boolean"){let s={instancePath:t+"/flatten",schemaPath:"#/properties/flatten/type",keyword:"\
type",params:{type:"boolean"}};e===null?e=[s]:e.push(s),n++}if(i.solvent_model!==void 0){let s=i.solvent_model;if(typeof s!="string"){let r={instancePath:t+"/solvent_model",schemaPath:"#/properties/so\
lvent_model/type",keyword:"type",params:{type:"string"}};e===null?e=[r]:e.push(r),n++}if(!(s==="alpb"||s==="cpcmx"||s==="pcm"||s==="smd")){let r={instancePath:t+"/solvent_model",schemaPath:"#/properti\
es/solvent_model/enum",keyword:"enum",params:{allowedValues:m.properties.solvent_model.enum}};e===null?e=[r]:e.push(r),n++}}if(i.workers!==void 0){let s=i.workers;if(!(typeof s=="number"&&!(s%1)&&!isNaN(
s)&&isFinite(s))){let r={instancePath:t+"/workers",schemaPath:"#/properties/workers/type",keyword:"type",params:{type:"integer"}};e===null?e=[r]:e.push(r),n++}if(typeof s=="number"&&isFinite(s)&&(s<1||
isNaN(s))){let r={instancePath:t+"/workers",schemaPath:"#/properties/workers/minimum",keyword:"minimum",params:{comparison:">=",limit:1}};e===null?e=[r]:e.push(r),n++}}if(i.workers_per_node!==void 0){
let s=i.workers_per_node;if(!(typeof s=="number"&&!(s%1)&&!isNaN(s)&&isFinite(s))){let r={instancePath:t+"/workers_per_node",schemaPath:"#/properties/workers_per_node/type",keyword:"type",params:{type:"\
integer"}};e===null?e=[r]:e.push(r),n++}if(typeof s=="number"&&isFinite(s)&&(s<1||isNaN(s))){let r={instancePath:t+"/workers_per_node",schemaPath:"#/properties/workers_per_node/minimum",keyword:"minim\
um",params:{comparison:">=",limit:1}};e===null?e=[r]:e.push(r),n++}}if(i.backend!==void 0){let s=i.backend;if(typeof s!="string"){let r={instancePath:t+"/backend",schemaPath:"#/properties/backend/type",
keyword:"type",params:{type:"string"}};e===null?e=[r]:e.push(r),n++}if(!(s==="xtb"||s==="uma"||s==="orb"||s==="mace"||s==="aimnet2"||s==="dft")){let r={instancePath:t+"/backend",schemaPath:"#/properti\
es/backend/enum",keyword:"enum",params:{allowedValues:m.properties.backend.enum}};e===null?e=[r]:e.push(r),n++}}if(i.precision!==void 0){let s=i.precision;if(typeof s!="string"){let r={instancePath:t+
"/precision",schemaPath:"#/properties/precision/type",keyword:"type",params:{type:"string"}};e===null?e=[r]:e.push(r),n++}if(!(s==="tf32"||s==="fp32"||s==="fp64")){let r={instancePath:t+"/precision",schemaPath:"\
#/properties/precision/enum",keyword:"enum",params:{allowedValues:m.properties.precision.enum}};e===null?e=[r]:e.push(r),n++}}if(i.solvent!==void 0){let s=i.solvent;if(typeof s=="string"){if(u(s)<1){let r={
instancePath:t+"/solvent",schemaPath:"#/properties/solvent/minLength",keyword:"minLength",params:{limit:1}};e===null?e=[r]:e.push(r),n++}}else{let r={instancePath:t+"/solvent",schemaPath:"#/properties\
/solvent/type",keyword:"type",params:{type:"string"}};e===null?e=[r]:e.push(r),n++}}if(i.freeze_atoms!==void 0){let s=i.freeze_atoms;if(typeof s=="string"){if(u(s)<1){let r={instancePath:t+"/freeze_at\
oms",schemaPath:"#/properties/freeze_atoms/minLength",keyword:"minLength",params:{limit:1}};e===null?e=[r]:e.push(r),n++}}else{let r={instancePath:t+"/freeze_atoms",schemaPath:"#/properties/freeze_ato\
ms/type",keyword:"type",params:{type:"string"}};e===null?e=[r]:e.push(r),n++}}if(i.charge!==void 0){let s=i.charge;if(!(typeof s=="number"&&!(s%1)&&!isNaN(s)&&isFinite(s))){let r={instancePath:t+"/cha\
rge",schemaPath:"#/properties/charge/type",keyword:"type",params:{type:"integer"}};e===null?e=[r]:e.push(r),n++}}if(i.ligand_charge!==void 0){let s=i.ligand_charge;if(typeof s=="string"){if(u(s)<1){let r={
instancePath:t+"/ligand_charge",schemaPath:"#/properties/ligand_charge/minLength",keyword:"minLength",params:{limit:1}};e===null?e=[r]:e.push(r),n++}}else{let r={instancePath:t+"/ligand_charge",schemaPath:"\
#/properties/ligand_charge/type",keyword:"type",params:{type:"string"}};e===null?e=[r]:e.push(r),n++}}if(i.multiplicity!==void 0){let s=i.multiplicity;if(!(typeof s=="number"&&!(s%1)&&!isNaN(s)&&isFinite(
s))){let r={instancePath:t+"/multiplicity",schemaPath:"#/properties/multiplicity/type",keyword:"type",params:{type:"integer"}};e===null?e=[r]:e.push(r),n++}if(typeof s=="number"&&isFinite(s)&&(s<1||isNaN(
s))){let r={instancePath:t+"/multiplicity",schemaPath:"#/properties/multiplicity/minimum",keyword:"minimum",params:{comparison:">=",limit:1}};e===null?e=[r]:e.push(r),n++}}if(i.func_basis!==void 0){let s=i.
func_basis;if(typeof s=="string"){if(u(s)<1){let r={instancePath:t+"/func_basis",schemaPath:"#/properties/func_basis/minLength",keyword:"minLength",params:{limit:1}};e===null?e=[r]:e.push(r),n++}}else{
let r={instancePath:t+"/func_basis",schemaPath:"#/properties/func_basis/type",keyword:"type",params:{type:"string"}};e===null?e=[r]:e.push(r),n++}}if(i.dft_engine!==void 0){let s=i.dft_engine;if(typeof s!=
"string"){let r={instancePath:t+"/dft_engine",schemaPath:"#/properties/dft_engine/type",keyword:"type",params:{type:"string"}};e===null?e=[r]:e.push(r),n++}if(!(s==="gpu"||s==="cpu")){let r={instancePath:t+
"/dft_engine",schemaPath:"#/properties/dft_engine/enum",keyword:"enum",params:{allowedValues:m.properties.dft_engine.enum}};e===null?e=[r]:e.push(r),n++}}if(i.out_dir!==void 0){let s=i.out_dir;if(typeof s==
"string"){if(u(s)<1){let r={instancePath:t+"/out_dir",schemaPath:"#/properties/out_dir/minLength",keyword:"minLength",params:{limit:1}};e===null?e=[r]:e.push(r),n++}}else{let r={instancePath:t+"/out_d\
ir",schemaPath:"#/properties/out_dir/type",keyword:"type",params:{type:"string"}};e===null?e=[r]:e.push(r),n++}}if(i.resources!==void 0){let s=i.resources;if(s&&typeof s=="object"&&!Array.isArray(s)){
for(let r in s)if(!(r==="partition"||r==="account"||r==="gpus"||r==="cpus"||r==="memory_gb"||r==="time_minutes")){let p={instancePath:t+"/resources",schemaPath:"#/properties/resources/additionalProper\
ties",keyword:"additionalProperties",params:{additionalProperty:r}};e===null?e=[p]:e.push(p),n++}if(s.partition!==void 0){let r=s.partition;if(typeof r=="string"){if(!v.test(r)){let p={instancePath:t+
"/resources/partition",schemaPath:"#/properties/resources/properties/partition/pattern",keyword:"pattern",params:{pattern:"^\\w[\\w.,-]*$"}};e===null?e=[p]:e.push(p),n++}}else{let p={instancePath:t+"/\
resources/partition",schemaPath:"#/properties/resources/properties/partition/type",keyword:"type",params:{type:"string"}};e===null?e=[p]:e.push(p),n++}}if(s.account!==void 0){let r=s.account;if(typeof r==
"string"){if(!v.test(r)){let p={instancePath:t+"/resources/account",schemaPath:"#/properties/resources/properties/account/pattern",keyword:"pattern",params:{pattern:"^\\w[\\w.,-]*$"}};e===null?e=[p]:e.
push(p),n++}}else{let p={instancePath:t+"/resources/account",schemaPath:"#/properties/resources/properties/account/type",keyword:"type",params:{type:"string"}};e===null?e=[p]:e.push(p),n++}}if(s.gpus!==
void 0){let r=s.gpus;if(!(typeof r=="number"&&!(r%1)&&!isNaN(r)&&isFinite(r))){let p={instancePath:t+"/resources/gpus",schemaPath:"#/properties/resources/properties/gpus/type",keyword:"type",params:{type:"\
integer"}};e===null?e=[p]:e.push(p),n++}if(typeof r=="number"&&isFinite(r)&&(r<0||isNaN(r))){let p={instancePath:t+"/resources/gpus",schemaPath:"#/properties/resources/properties/gpus/minimum",keyword:"\
minimum",params:{comparison:">=",limit:0}};e===null?e=[p]:e.push(p),n++}}if(s.cpus!==void 0){let r=s.cpus;if(!(typeof r=="number"&&!(r%1)&&!isNaN(r)&&isFinite(r))){let p={instancePath:t+"/resources/cp\
us",schemaPath:"#/properties/resources/properties/cpus/type",keyword:"type",params:{type:"integer"}};e===null?e=[p]:e.push(p),n++}if(typeof r=="number"&&isFinite(r)&&(r<1||isNaN(r))){let p={instancePath:t+
"/resources/cpus",schemaPath:"#/properties/resources/properties/cpus/minimum",keyword:"minimum",params:{comparison:">=",limit:1}};e===null?e=[p]:e.push(p),n++}}if(s.memory_gb!==void 0){let r=s.memory_gb;
if(typeof r=="number"&&isFinite(r)){if(r<=0||isNaN(r)){let p={instancePath:t+"/resources/memory_gb",schemaPath:"#/properties/resources/properties/memory_gb/exclusiveMinimum",keyword:"exclusiveMinimum",
params:{comparison:">",limit:0}};e===null?e=[p]:e.push(p),n++}}else{let p={instancePath:t+"/resources/memory_gb",schemaPath:"#/properties/resources/properties/memory_gb/type",keyword:"type",params:{type:"\
number"}};e===null?e=[p]:e.push(p),n++}}if(s.time_minutes!==void 0){let r=s.time_minutes;if(!(typeof r=="number"&&!(r%1)&&!isNaN(r)&&isFinite(r))){let p={instancePath:t+"/resources/time_minutes",schemaPath:"\
#/properties/resources/properties/time_minutes/type",keyword:"type",params:{type:"integer"}};e===null?e=[p]:e.push(p),n++}if(typeof r=="number"&&isFinite(r)&&(r<1||isNaN(r))){let p={instancePath:t+"/r\
esources/time_minutes",schemaPath:"#/properties/resources/properties/time_minutes/minimum",keyword:"minimum",params:{comparison:">=",limit:1}};e===null?e=[p]:e.push(p),n++}}}else{let r={instancePath:t+
"/resources",schemaPath:"#/properties/resources/type",keyword:"type",params:{type:"object"}};e===null?e=[r]:e.push(r),n++}}if(i.dry_run!==void 0&&typeof i.dry_run!="boolean"){let s={instancePath:t+"/d\
ry_run",schemaPath:"#/properties/dry_run/type",keyword:"type",params:{type:"boolean"}};e===null?e=[s]:e.push(s),n++}if(i.extra_args!==void 0){let s=i.extra_args;if(Array.isArray(s)){let r=s.length;for(let p=0;p<
r;p++)if(typeof s[p]!="string"){let o={instancePath:t+"/extra_args/"+p,schemaPath:"#/properties/extra_args/items/type",keyword:"type",params:{type:"string"}};e===null?e=[o]:e.push(o),n++}}else{let r={
instancePath:t+"/extra_args",schemaPath:"#/properties/extra_args/type",keyword:"type",params:{type:"array"}};e===null?e=[r]:e.push(r),n++}}if(i.timeout_seconds!==void 0){let s=i.timeout_seconds;if(typeof s==
"number"&&isFinite(s)){if(s<=0||isNaN(s)){let r={instancePath:t+"/timeout_seconds",schemaPath:"#/properties/timeout_seconds/exclusiveMinimum",keyword:"exclusiveMinimum",params:{comparison:">",limit:0}};
e===null?e=[r]:e.push(r),n++}}else{let r={instancePath:t+"/timeout_seconds",schemaPath:"#/properties/timeout_seconds/type",keyword:"type",params:{type:"number"}};e===null?e=[r]:e.push(r),n++}}if(i.wait_seconds!==
void 0){let s=i.wait_seconds;if(typeof s=="number"&&isFinite(s)){if(s<0||isNaN(s)){let r={instancePath:t+"/wait_seconds",schemaPath:"#/properties/wait_seconds/minimum",keyword:"minimum",params:{comparison:"\
>=",limit:0}};e===null?e=[r]:e.push(r),n++}}else{let r={instancePath:t+"/wait_seconds",schemaPath:"#/properties/wait_seconds/type",keyword:"type",params:{type:"number"}};e===null?e=[r]:e.push(r),n++}}
if(i.allow!==void 0){let s=i.allow;if(Array.isArray(s)){let r=s.length;for(let p=0;p<r;p++){let o=s[p];if(typeof o!="string"){let d={instancePath:t+"/allow/"+p,schemaPath:"#/properties/allow/items/typ\
e",keyword:"type",params:{type:"string"}};e===null?e=[d]:e.push(d),n++}if(!(o==="several_frames"||o==="missing_hydrogens"||o==="overlapping_atoms"||o==="impossible_valence"||o==="no_bonds"||o==="atom_\
order"||o==="identical_ends"||o==="several_copies"||o==="missing_ligand_charge"||o==="unused_ligand_charge"||o==="protonation_mismatch")){let d={instancePath:t+"/allow/"+p,schemaPath:"#/properties/all\
ow/items/enum",keyword:"enum",params:{allowedValues:m.properties.allow.items.enum}};e===null?e=[d]:e.push(d),n++}}}else{let r={instancePath:t+"/allow",schemaPath:"#/properties/allow/type",keyword:"typ\
e",params:{type:"array"}};e===null?e=[r]:e.push(r),n++}}if(i.ref_pdb!==void 0){let s=i.ref_pdb;if(typeof s=="string"){if(u(s)<1){let r={instancePath:t+"/ref_pdb",schemaPath:"#/properties/ref_pdb/minLe\
ngth",keyword:"minLength",params:{limit:1}};e===null?e=[r]:e.push(r),n++}}else{let r={instancePath:t+"/ref_pdb",schemaPath:"#/properties/ref_pdb/type",keyword:"type",params:{type:"string"}};e===null?e=
[r]:e.push(r),n++}}if(i.hessian_calc_mode!==void 0){let s=i.hessian_calc_mode;if(typeof s!="string"){let r={instancePath:t+"/hessian_calc_mode",schemaPath:"#/properties/hessian_calc_mode/type",keyword:"\
type",params:{type:"string"}};e===null?e=[r]:e.push(r),n++}if(!(s==="FiniteDifference"||s==="Analytical")){let r={instancePath:t+"/hessian_calc_mode",schemaPath:"#/properties/hessian_calc_mode/enum",keyword:"\
enum",params:{allowedValues:m.properties.hessian_calc_mode.enum}};e===null?e=[r]:e.push(r),n++}}if(i.max_cycles!==void 0){let s=i.max_cycles;if(!(typeof s=="number"&&!(s%1)&&!isNaN(s)&&isFinite(s))){let r={
instancePath:t+"/max_cycles",schemaPath:"#/properties/max_cycles/type",keyword:"type",params:{type:"integer"}};e===null?e=[r]:e.push(r),n++}if(typeof s=="number"&&isFinite(s)&&(s<1||isNaN(s))){let r={
instancePath:t+"/max_cycles",schemaPath:"#/properties/max_cycles/minimum",keyword:"minimum",params:{comparison:">=",limit:1}};e===null?e=[r]:e.push(r),n++}}if(i.coord_type!==void 0){let s=i.coord_type;
if(typeof s!="string"){let r={instancePath:t+"/coord_type",schemaPath:"#/properties/coord_type/type",keyword:"type",params:{type:"string"}};e===null?e=[r]:e.push(r),n++}if(!(s==="cart"||s==="redund"||
s==="dlc"||s==="tric")){let r={instancePath:t+"/coord_type",schemaPath:"#/properties/coord_type/enum",keyword:"enum",params:{allowedValues:m.properties.coord_type.enum}};e===null?e=[r]:e.push(r),n++}}
let l=i.print_every;if(!(typeof l=="number"&&!(l%1)&&!isNaN(l)&&isFinite(l))){let s={instancePath:t+"/print_every",schemaPath:"#/properties/print_every/type",keyword:"type",params:{type:"integer"}};e===
null?e=[s]:e.push(s),n++}if(typeof l=="number"&&isFinite(l)&&(l<1||isNaN(l))){let s={instancePath:t+"/print_every",schemaPath:"#/properties/print_every/minimum",keyword:"minimum",params:{comparison:">\
=",limit:1}};e===null?e=[s]:e.push(s),n++}}else{let a={instancePath:t,schemaPath:"#/type",keyword:"type",params:{type:"object"}};e===null?e=[a]:e.push(a),n++}return h.errors=e,n===0}h.evaluated={props:!0,
dynamicProps:!1,dynamicItems:!1}});return x();})();

export const validateFindTransitionStateInput: Validator<FindTransitionStateInput> = compiled;

validateFindTransitionStateInput.schema = {
  "description": "The finer settings of a back end.",
  "type": "object",
  "properties": {
    "ts_pdb": {
      "type": "string",
      "description": "Saddle guess: PDB, mmCIF, XYZ or GJF.",
      "minLength": 1,
      "x-path": "input",
      "x-flag": ["-i", "--input"]
    },
    "opt_mode": {
      "type": "string",
      "enum": ["grad", "hess", "dimer", "rsirfo", "trim", "rsprfo"],
      "description": "hess is RS-P-RFO; grad is the dimer method; rsirfo is RS-I-RFO; trim is trust-region image minimisation.",
      "default": "hess",
      "x-flag": ["--opt-mode"]
    },
    "thresh": {
      "type": "string",
      "enum": ["gau_loose", "gau", "gau_tight", "gau_vtight", "baker", "never"],
      "description": "Convergence preset; default baker.",
      "x-flag": ["--thresh"]
    },
    "flatten": {
      "type": "boolean",
      "description": "Push off surplus imaginary modes and search again.",
      "x-flag": ["--flatten"]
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
    },
    "max_cycles": {
      "type": "integer",
      "description": "Cap on cycles; default 100,000.",
      "minimum": 1,
      "x-flag": ["--max-cycles"]
    },
    "coord_type": {
      "type": "string",
      "enum": ["cart", "redund", "dlc", "tric"],
      "description": "Coordinates to optimise in; default cart.",
      "x-flag": ["--coord-type"]
    },
    "print_every": {
      "type": "integer",
      "description": "Cycles between log rows.",
      "minimum": 1,
      "default": 1,
      "x-flag": ["--print-every"]
    }
  },
  "required": ["ts_pdb"],
  "additionalProperties": false
};
