// Generated from schemas/ by `npm run generate`. Do not edit.
// @ts-nocheck: Ajv's compiled code is plain JavaScript.
import type { Validator } from '../contract.js';
import type { OptimizeGeometryInput } from '../arguments.js';

"use strict";var compiled=(()=>{var b=(i,s)=>()=>{try{return s||i((s={exports:{}}).exports,s),s.exports}catch(f){throw s=0,f}};var P=b(g=>{"use strict";Object.defineProperty(g,"__esModule",{value:!0});function k(i){let s=i.length,f=0,c=0,y;for(;c<s;)f++,y=i.charCodeAt(c++),y>=55296&&y<=56319&&c<s&&(y=i.charCodeAt(c),(y&64512)===
56320&&c++);return f}g.default=k;k.code='require("ajv/dist/runtime/ucs2length").default'});var x=b((A,w)=>{w.exports=h;w.exports.default=h;var a={type:"object",properties:{input_pdb:{type:"string",minLength:1},opt_mode:{type:"string",enum:["grad","hess","lbfgs","rfo"],default:"grad"},thresh:{
type:"string",enum:["gau_loose","gau","gau_tight","gau_vtight","baker","never"]},dump_trajectory:{type:"boolean",default:!0},solvent_model:{type:"string",enum:["alpb","cpcmx","pcm","smd"]},workers:{type:"\
integer",minimum:1},workers_per_node:{type:"integer",minimum:1},backend:{type:"string",enum:["xtb","uma","orb","mace","aimnet2","dft"]},precision:{type:"string",enum:["tf32","fp32","fp64"]},solvent:{type:"\
string",minLength:1},freeze_atoms:{type:"string",minLength:1},charge:{type:"integer"},ligand_charge:{type:"string",minLength:1},multiplicity:{type:"integer",minimum:1},func_basis:{type:"string",minLength:1},
dft_engine:{type:"string",enum:["gpu","cpu"]},out_dir:{type:"string",minLength:1},resources:{type:"object",properties:{partition:{type:"string",pattern:"^\\w[\\w.,-]*$"},account:{type:"string",pattern:"\
^\\w[\\w.,-]*$"},gpus:{type:"integer",minimum:0},cpus:{type:"integer",minimum:1},memory_gb:{type:"number",exclusiveMinimum:0},time_minutes:{type:"integer",minimum:1}},additionalProperties:!1},dry_run:{
type:"boolean"},extra_args:{type:"array",items:{type:"string"}},timeout_seconds:{type:"number",exclusiveMinimum:0},wait_seconds:{type:"number",minimum:0},allow:{type:"array",items:{type:"string",enum:[
"several_frames","missing_hydrogens","overlapping_atoms","impossible_valence","no_bonds","atom_order","identical_ends","several_copies","missing_ligand_charge","unused_ligand_charge","protonation_mism\
atch"]}},ref_pdb:{type:"string",minLength:1},max_cycles:{type:"integer",minimum:1},coord_type:{type:"string",enum:["cart","redund","dlc","tric"]},print_every:{type:"integer",minimum:1,default:1}},required:[
"input_pdb"],additionalProperties:!1},N=Object.prototype.hasOwnProperty,u=P().default,v=new RegExp("^\\w[\\w.,-]*$","u");function h(i,{instancePath:s="",parentData:f,parentDataProperty:c,rootData:y=i,
dynamicAnchors:L={}}={}){let e=null,p=0,_=h.evaluated;if(_.dynamicProps&&(_.props=void 0),_.dynamicItems&&(_.items=void 0),i&&typeof i=="object"&&!Array.isArray(i)){if(i.opt_mode===void 0&&(i.opt_mode=
"grad"),i.dump_trajectory===void 0&&(i.dump_trajectory=!0),i.print_every===void 0&&(i.print_every=1),i.input_pdb===void 0){let t={instancePath:s,schemaPath:"#/required",keyword:"required",params:{missingProperty:"\
input_pdb"}};e===null?e=[t]:e.push(t),p++}for(let t in i)if(!N.call(a.properties,t)){let r={instancePath:s,schemaPath:"#/additionalProperties",keyword:"additionalProperties",params:{additionalProperty:t}};
e===null?e=[r]:e.push(r),p++}if(i.input_pdb!==void 0){let t=i.input_pdb;if(typeof t=="string"){if(u(t)<1){let r={instancePath:s+"/input_pdb",schemaPath:"#/properties/input_pdb/minLength",keyword:"minL\
ength",params:{limit:1}};e===null?e=[r]:e.push(r),p++}}else{let r={instancePath:s+"/input_pdb",schemaPath:"#/properties/input_pdb/type",keyword:"type",params:{type:"string"}};e===null?e=[r]:e.push(r),
p++}}let m=i.opt_mode;if(typeof m!="string"){let t={instancePath:s+"/opt_mode",schemaPath:"#/properties/opt_mode/type",keyword:"type",params:{type:"string"}};e===null?e=[t]:e.push(t),p++}if(!(m==="gra\
d"||m==="hess"||m==="lbfgs"||m==="rfo")){let t={instancePath:s+"/opt_mode",schemaPath:"#/properties/opt_mode/enum",keyword:"enum",params:{allowedValues:a.properties.opt_mode.enum}};e===null?e=[t]:e.push(
t),p++}if(i.thresh!==void 0){let t=i.thresh;if(typeof t!="string"){let r={instancePath:s+"/thresh",schemaPath:"#/properties/thresh/type",keyword:"type",params:{type:"string"}};e===null?e=[r]:e.push(r),
p++}if(!(t==="gau_loose"||t==="gau"||t==="gau_tight"||t==="gau_vtight"||t==="baker"||t==="never")){let r={instancePath:s+"/thresh",schemaPath:"#/properties/thresh/enum",keyword:"enum",params:{allowedValues:a.
properties.thresh.enum}};e===null?e=[r]:e.push(r),p++}}if(typeof i.dump_trajectory!="boolean"){let t={instancePath:s+"/dump_trajectory",schemaPath:"#/properties/dump_trajectory/type",keyword:"type",params:{
type:"boolean"}};e===null?e=[t]:e.push(t),p++}if(i.solvent_model!==void 0){let t=i.solvent_model;if(typeof t!="string"){let r={instancePath:s+"/solvent_model",schemaPath:"#/properties/solvent_model/ty\
pe",keyword:"type",params:{type:"string"}};e===null?e=[r]:e.push(r),p++}if(!(t==="alpb"||t==="cpcmx"||t==="pcm"||t==="smd")){let r={instancePath:s+"/solvent_model",schemaPath:"#/properties/solvent_mod\
el/enum",keyword:"enum",params:{allowedValues:a.properties.solvent_model.enum}};e===null?e=[r]:e.push(r),p++}}if(i.workers!==void 0){let t=i.workers;if(!(typeof t=="number"&&!(t%1)&&!isNaN(t)&&isFinite(
t))){let r={instancePath:s+"/workers",schemaPath:"#/properties/workers/type",keyword:"type",params:{type:"integer"}};e===null?e=[r]:e.push(r),p++}if(typeof t=="number"&&isFinite(t)&&(t<1||isNaN(t))){let r={
instancePath:s+"/workers",schemaPath:"#/properties/workers/minimum",keyword:"minimum",params:{comparison:">=",limit:1}};e===null?e=[r]:e.push(r),p++}}if(i.workers_per_node!==void 0){let t=i.workers_per_node;
if(!(typeof t=="number"&&!(t%1)&&!isNaN(t)&&isFinite(t))){let r={instancePath:s+"/workers_per_node",schemaPath:"#/properties/workers_per_node/type",keyword:"type",params:{type:"integer"}};e===null?e=[
r]:e.push(r),p++}if(typeof t=="number"&&isFinite(t)&&(t<1||isNaN(t))){let r={instancePath:s+"/workers_per_node",schemaPath:"#/properties/workers_per_node/minimum",keyword:"minimum",params:{comparison:"\
>=",limit:1}};e===null?e=[r]:e.push(r),p++}}if(i.backend!==void 0){let t=i.backend;if(typeof t!="string"){let r={instancePath:s+"/backend",schemaPath:"#/properties/backend/type",keyword:"type",params:{
type:"string"}};e===null?e=[r]:e.push(r),p++}if(!(t==="xtb"||t==="uma"||t==="orb"||t==="mace"||t==="aimnet2"||t==="dft")){let r={instancePath:s+"/backend",schemaPath:"#/properties/backend/enum",keyword:"\
enum",params:{allowedValues:a.properties.backend.enum}};e===null?e=[r]:e.push(r),p++}}if(i.precision!==void 0){let t=i.precision;if(typeof t!="string"){let r={instancePath:s+"/precision",schemaPath:"#\
/properties/precision/type",keyword:"type",params:{type:"string"}};e===null?e=[r]:e.push(r),p++}if(!(t==="tf32"||t==="fp32"||t==="fp64")){let r={instancePath:s+"/precision",schemaPath:"#/properties/pr\
ecision/enum",keyword:"enum",params:{allowedValues:a.properties.precision.enum}};e===null?e=[r]:e.push(r),p++}}if(i.solvent!==void 0){let t=i.solvent;if(typeof t=="string"){if(u(t)<1){let r={instancePath:s+
"/solvent",schemaPath:"#/properties/solvent/minLength",keyword:"minLength",params:{limit:1}};e===null?e=[r]:e.push(r),p++}}else{let r={instancePath:s+"/solvent",schemaPath:"#/properties/solvent/type",
keyword:"type",params:{type:"string"}};e===null?e=[r]:e.push(r),p++}}if(i.freeze_atoms!==void 0){let t=i.freeze_atoms;if(typeof t=="string"){if(u(t)<1){let r={instancePath:s+"/freeze_atoms",schemaPath:"\
#/properties/freeze_atoms/minLength",keyword:"minLength",params:{limit:1}};e===null?e=[r]:e.push(r),p++}}else{let r={instancePath:s+"/freeze_atoms",schemaPath:"#/properties/freeze_atoms/type",keyword:"\
type",params:{type:"string"}};e===null?e=[r]:e.push(r),p++}}if(i.charge!==void 0){let t=i.charge;if(!(typeof t=="number"&&!(t%1)&&!isNaN(t)&&isFinite(t))){let r={instancePath:s+"/charge",schemaPath:"#\
/properties/charge/type",keyword:"type",params:{type:"integer"}};e===null?e=[r]:e.push(r),p++}}if(i.ligand_charge!==void 0){let t=i.ligand_charge;if(typeof t=="string"){if(u(t)<1){let r={instancePath:s+
"/ligand_charge",schemaPath:"#/properties/ligand_charge/minLength",keyword:"minLength",params:{limit:1}};e===null?e=[r]:e.push(r),p++}}else{let r={instancePath:s+"/ligand_charge",schemaPath:"#/propert\
ies/ligand_charge/type",keyword:"type",params:{type:"string"}};e===null?e=[r]:e.push(r),p++}}if(i.multiplicity!==void 0){let t=i.multiplicity;if(!(typeof t=="number"&&!(t%1)&&!isNaN(t)&&isFinite(t))){
let r={instancePath:s+"/multiplicity",schemaPath:"#/properties/multiplicity/type",keyword:"type",params:{type:"integer"}};e===null?e=[r]:e.push(r),p++}if(typeof t=="number"&&isFinite(t)&&(t<1||isNaN(t))){
let r={instancePath:s+"/multiplicity",schemaPath:"#/properties/multiplicity/minimum",keyword:"minimum",params:{comparison:">=",limit:1}};e===null?e=[r]:e.push(r),p++}}if(i.func_basis!==void 0){let t=i.
func_basis;if(typeof t=="string"){if(u(t)<1){let r={instancePath:s+"/func_basis",schemaPath:"#/properties/func_basis/minLength",keyword:"minLength",params:{limit:1}};e===null?e=[r]:e.push(r),p++}}else{
let r={instancePath:s+"/func_basis",schemaPath:"#/properties/func_basis/type",keyword:"type",params:{type:"string"}};e===null?e=[r]:e.push(r),p++}}if(i.dft_engine!==void 0){let t=i.dft_engine;if(typeof t!=
"string"){let r={instancePath:s+"/dft_engine",schemaPath:"#/properties/dft_engine/type",keyword:"type",params:{type:"string"}};e===null?e=[r]:e.push(r),p++}if(!(t==="gpu"||t==="cpu")){let r={instancePath:s+
"/dft_engine",schemaPath:"#/properties/dft_engine/enum",keyword:"enum",params:{allowedValues:a.properties.dft_engine.enum}};e===null?e=[r]:e.push(r),p++}}if(i.out_dir!==void 0){let t=i.out_dir;if(typeof t==
"string"){if(u(t)<1){let r={instancePath:s+"/out_dir",schemaPath:"#/properties/out_dir/minLength",keyword:"minLength",params:{limit:1}};e===null?e=[r]:e.push(r),p++}}else{let r={instancePath:s+"/out_d\
ir",schemaPath:"#/properties/out_dir/type",keyword:"type",params:{type:"string"}};e===null?e=[r]:e.push(r),p++}}if(i.resources!==void 0){let t=i.resources;if(t&&typeof t=="object"&&!Array.isArray(t)){
for(let r in t)if(!(r==="partition"||r==="account"||r==="gpus"||r==="cpus"||r==="memory_gb"||r==="time_minutes")){let n={instancePath:s+"/resources",schemaPath:"#/properties/resources/additionalProper\
ties",keyword:"additionalProperties",params:{additionalProperty:r}};e===null?e=[n]:e.push(n),p++}if(t.partition!==void 0){let r=t.partition;if(typeof r=="string"){if(!v.test(r)){let n={instancePath:s+
"/resources/partition",schemaPath:"#/properties/resources/properties/partition/pattern",keyword:"pattern",params:{pattern:"^\\w[\\w.,-]*$"}};e===null?e=[n]:e.push(n),p++}}else{let n={instancePath:s+"/\
resources/partition",schemaPath:"#/properties/resources/properties/partition/type",keyword:"type",params:{type:"string"}};e===null?e=[n]:e.push(n),p++}}if(t.account!==void 0){let r=t.account;if(typeof r==
"string"){if(!v.test(r)){let n={instancePath:s+"/resources/account",schemaPath:"#/properties/resources/properties/account/pattern",keyword:"pattern",params:{pattern:"^\\w[\\w.,-]*$"}};e===null?e=[n]:e.
push(n),p++}}else{let n={instancePath:s+"/resources/account",schemaPath:"#/properties/resources/properties/account/type",keyword:"type",params:{type:"string"}};e===null?e=[n]:e.push(n),p++}}if(t.gpus!==
void 0){let r=t.gpus;if(!(typeof r=="number"&&!(r%1)&&!isNaN(r)&&isFinite(r))){let n={instancePath:s+"/resources/gpus",schemaPath:"#/properties/resources/properties/gpus/type",keyword:"type",params:{type:"\
integer"}};e===null?e=[n]:e.push(n),p++}if(typeof r=="number"&&isFinite(r)&&(r<0||isNaN(r))){let n={instancePath:s+"/resources/gpus",schemaPath:"#/properties/resources/properties/gpus/minimum",keyword:"\
minimum",params:{comparison:">=",limit:0}};e===null?e=[n]:e.push(n),p++}}if(t.cpus!==void 0){let r=t.cpus;if(!(typeof r=="number"&&!(r%1)&&!isNaN(r)&&isFinite(r))){let n={instancePath:s+"/resources/cp\
us",schemaPath:"#/properties/resources/properties/cpus/type",keyword:"type",params:{type:"integer"}};e===null?e=[n]:e.push(n),p++}if(typeof r=="number"&&isFinite(r)&&(r<1||isNaN(r))){let n={instancePath:s+
"/resources/cpus",schemaPath:"#/properties/resources/properties/cpus/minimum",keyword:"minimum",params:{comparison:">=",limit:1}};e===null?e=[n]:e.push(n),p++}}if(t.memory_gb!==void 0){let r=t.memory_gb;
if(typeof r=="number"&&isFinite(r)){if(r<=0||isNaN(r)){let n={instancePath:s+"/resources/memory_gb",schemaPath:"#/properties/resources/properties/memory_gb/exclusiveMinimum",keyword:"exclusiveMinimum",
params:{comparison:">",limit:0}};e===null?e=[n]:e.push(n),p++}}else{let n={instancePath:s+"/resources/memory_gb",schemaPath:"#/properties/resources/properties/memory_gb/type",keyword:"type",params:{type:"\
number"}};e===null?e=[n]:e.push(n),p++}}if(t.time_minutes!==void 0){let r=t.time_minutes;if(!(typeof r=="number"&&!(r%1)&&!isNaN(r)&&isFinite(r))){let n={instancePath:s+"/resources/time_minutes",schemaPath:"\
#/properties/resources/properties/time_minutes/type",keyword:"type",params:{type:"integer"}};e===null?e=[n]:e.push(n),p++}if(typeof r=="number"&&isFinite(r)&&(r<1||isNaN(r))){let n={instancePath:s+"/r\
esources/time_minutes",schemaPath:"#/properties/resources/properties/time_minutes/minimum",keyword:"minimum",params:{comparison:">=",limit:1}};e===null?e=[n]:e.push(n),p++}}}else{let r={instancePath:s+
"/resources",schemaPath:"#/properties/resources/type",keyword:"type",params:{type:"object"}};e===null?e=[r]:e.push(r),p++}}if(i.dry_run!==void 0&&typeof i.dry_run!="boolean"){let t={instancePath:s+"/d\
ry_run",schemaPath:"#/properties/dry_run/type",keyword:"type",params:{type:"boolean"}};e===null?e=[t]:e.push(t),p++}if(i.extra_args!==void 0){let t=i.extra_args;if(Array.isArray(t)){let r=t.length;for(let n=0;n<
r;n++)if(typeof t[n]!="string"){let o={instancePath:s+"/extra_args/"+n,schemaPath:"#/properties/extra_args/items/type",keyword:"type",params:{type:"string"}};e===null?e=[o]:e.push(o),p++}}else{let r={
instancePath:s+"/extra_args",schemaPath:"#/properties/extra_args/type",keyword:"type",params:{type:"array"}};e===null?e=[r]:e.push(r),p++}}if(i.timeout_seconds!==void 0){let t=i.timeout_seconds;if(typeof t==
"number"&&isFinite(t)){if(t<=0||isNaN(t)){let r={instancePath:s+"/timeout_seconds",schemaPath:"#/properties/timeout_seconds/exclusiveMinimum",keyword:"exclusiveMinimum",params:{comparison:">",limit:0}};
e===null?e=[r]:e.push(r),p++}}else{let r={instancePath:s+"/timeout_seconds",schemaPath:"#/properties/timeout_seconds/type",keyword:"type",params:{type:"number"}};e===null?e=[r]:e.push(r),p++}}if(i.wait_seconds!==
void 0){let t=i.wait_seconds;if(typeof t=="number"&&isFinite(t)){if(t<0||isNaN(t)){let r={instancePath:s+"/wait_seconds",schemaPath:"#/properties/wait_seconds/minimum",keyword:"minimum",params:{comparison:"\
>=",limit:0}};e===null?e=[r]:e.push(r),p++}}else{let r={instancePath:s+"/wait_seconds",schemaPath:"#/properties/wait_seconds/type",keyword:"type",params:{type:"number"}};e===null?e=[r]:e.push(r),p++}}
if(i.allow!==void 0){let t=i.allow;if(Array.isArray(t)){let r=t.length;for(let n=0;n<r;n++){let o=t[n];if(typeof o!="string"){let d={instancePath:s+"/allow/"+n,schemaPath:"#/properties/allow/items/typ\
e",keyword:"type",params:{type:"string"}};e===null?e=[d]:e.push(d),p++}if(!(o==="several_frames"||o==="missing_hydrogens"||o==="overlapping_atoms"||o==="impossible_valence"||o==="no_bonds"||o==="atom_\
order"||o==="identical_ends"||o==="several_copies"||o==="missing_ligand_charge"||o==="unused_ligand_charge"||o==="protonation_mismatch")){let d={instancePath:s+"/allow/"+n,schemaPath:"#/properties/all\
ow/items/enum",keyword:"enum",params:{allowedValues:a.properties.allow.items.enum}};e===null?e=[d]:e.push(d),p++}}}else{let r={instancePath:s+"/allow",schemaPath:"#/properties/allow/type",keyword:"typ\
e",params:{type:"array"}};e===null?e=[r]:e.push(r),p++}}if(i.ref_pdb!==void 0){let t=i.ref_pdb;if(typeof t=="string"){if(u(t)<1){let r={instancePath:s+"/ref_pdb",schemaPath:"#/properties/ref_pdb/minLe\
ngth",keyword:"minLength",params:{limit:1}};e===null?e=[r]:e.push(r),p++}}else{let r={instancePath:s+"/ref_pdb",schemaPath:"#/properties/ref_pdb/type",keyword:"type",params:{type:"string"}};e===null?e=
[r]:e.push(r),p++}}if(i.max_cycles!==void 0){let t=i.max_cycles;if(!(typeof t=="number"&&!(t%1)&&!isNaN(t)&&isFinite(t))){let r={instancePath:s+"/max_cycles",schemaPath:"#/properties/max_cycles/type",
keyword:"type",params:{type:"integer"}};e===null?e=[r]:e.push(r),p++}if(typeof t=="number"&&isFinite(t)&&(t<1||isNaN(t))){let r={instancePath:s+"/max_cycles",schemaPath:"#/properties/max_cycles/minimu\
m",keyword:"minimum",params:{comparison:">=",limit:1}};e===null?e=[r]:e.push(r),p++}}if(i.coord_type!==void 0){let t=i.coord_type;if(typeof t!="string"){let r={instancePath:s+"/coord_type",schemaPath:"\
#/properties/coord_type/type",keyword:"type",params:{type:"string"}};e===null?e=[r]:e.push(r),p++}if(!(t==="cart"||t==="redund"||t==="dlc"||t==="tric")){let r={instancePath:s+"/coord_type",schemaPath:"\
#/properties/coord_type/enum",keyword:"enum",params:{allowedValues:a.properties.coord_type.enum}};e===null?e=[r]:e.push(r),p++}}let l=i.print_every;if(!(typeof l=="number"&&!(l%1)&&!isNaN(l)&&isFinite(
l))){let t={instancePath:s+"/print_every",schemaPath:"#/properties/print_every/type",keyword:"type",params:{type:"integer"}};e===null?e=[t]:e.push(t),p++}if(typeof l=="number"&&isFinite(l)&&(l<1||isNaN(
l))){let t={instancePath:s+"/print_every",schemaPath:"#/properties/print_every/minimum",keyword:"minimum",params:{comparison:">=",limit:1}};e===null?e=[t]:e.push(t),p++}}else{let m={instancePath:s,schemaPath:"\
#/type",keyword:"type",params:{type:"object"}};e===null?e=[m]:e.push(m),p++}return h.errors=e,p===0}h.evaluated={props:!0,dynamicProps:!1,dynamicItems:!1}});return x();})();

export const validateOptimizeGeometryInput: Validator<OptimizeGeometryInput> = compiled;

validateOptimizeGeometryInput.schema = {
  "description": "The finer settings of a back end.",
  "type": "object",
  "properties": {
    "input_pdb": {
      "type": "string",
      "description": "Structure: PDB, mmCIF, XYZ or GJF.",
      "minLength": 1,
      "x-path": "input",
      "x-flag": ["-i", "--input"]
    },
    "opt_mode": {
      "type": "string",
      "enum": ["grad", "hess", "lbfgs", "rfo"],
      "description": "grad is L-BFGS; hess is RFO, with a Hessian.",
      "default": "grad",
      "x-flag": ["--opt-mode"]
    },
    "thresh": {
      "type": "string",
      "enum": ["gau_loose", "gau", "gau_tight", "gau_vtight", "baker", "never"],
      "description": "Convergence preset; default gau.",
      "x-flag": ["--thresh"]
    },
    "dump_trajectory": {
      "type": "boolean",
      "description": "Keep every cycle, so that a stopped run can go on.",
      "default": true,
      "x-flag": ["--dump"]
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
  "required": ["input_pdb"],
  "additionalProperties": false
};
