// Generated from schemas/ by `npm run generate`. Do not edit.
// @ts-nocheck: Ajv's compiled code is plain JavaScript.
import type { Validator } from '../contract.js';
import type { EngineArguments } from '../types.js';

"use strict";var compiled=(()=>{var g=(i,t)=>()=>{try{return t||i((t={exports:{}}).exports,t),t.exports}catch(c){throw t=0,c}};var b=g(h=>{"use strict";Object.defineProperty(h,"__esModule",{value:!0});function w(i){let t=i.length,c=0,l=0,u;for(;l<t;)c++,u=i.charCodeAt(l++),u>=55296&&u<=56319&&l<t&&(u=i.charCodeAt(l),(u&64512)===
56320&&l++);return c}h.default=w;w.code='require("ajv/dist/runtime/ucs2length").default'});var P=g((F,_)=>{_.exports=y;_.exports.default=y;var a={type:"object",properties:{do_dft:{type:"boolean"},resume_segment:{type:"integer",minimum:1},extract_ligand:{type:"string"},scan_lists:{type:"stri\
ng"},additional_scan_stages:{type:"array",items:{type:"string"}},ligand_id:{type:"string"},radius_angstrom:{type:"number"},extract_radius:{type:"number"},solvent_model:{type:"string",enum:["alpb","cpc\
mx","pcm","smd"]},workers:{type:"integer",minimum:1},workers_per_node:{type:"integer",minimum:1},backend:{type:"string",enum:["xtb","uma","orb","mace","aimnet2","dft"]},precision:{type:"string",enum:[
"tf32","fp32","fp64"]},solvent:{type:"string",minLength:1},freeze_atoms:{type:"string",minLength:1},charge:{type:"integer"},ligand_charge:{type:"string",minLength:1},multiplicity:{type:"integer",minimum:1},
func_basis:{type:"string",minLength:1},dft_engine:{type:"string",enum:["gpu","cpu"]},out_dir:{type:"string",minLength:1},resources:{type:"object",properties:{partition:{type:"string",pattern:"^\\w[\\w.,\
-]*$"},account:{type:"string",pattern:"^\\w[\\w.,-]*$"},gpus:{type:"integer",minimum:0},cpus:{type:"integer",minimum:1},memory_gb:{type:"number",exclusiveMinimum:0},time_minutes:{type:"integer",minimum:1}},
additionalProperties:!1},dry_run:{type:"boolean"},extra_args:{type:"array",items:{type:"string"}},timeout_seconds:{type:"number",exclusiveMinimum:0},wait_seconds:{type:"number",minimum:0},allow:{type:"\
array",items:{type:"string",enum:["several_frames","missing_hydrogens","overlapping_atoms","impossible_valence","no_bonds","atom_order","identical_ends","several_copies","missing_ligand_charge","unuse\
d_ligand_charge","protonation_mismatch"]}},ref_pdb:{type:"string",minLength:1},hessian_calc_mode:{type:"string",enum:["FiniteDifference","Analytical"]},mep_mode:{type:"string",enum:["gsm","dmf"]},max_nodes:{
type:"integer",minimum:1},max_cycles:{type:"integer",minimum:1},selected_residues:{type:"string",minLength:1},include_waters:{type:"boolean"},exclude_backbone:{type:"boolean"}},additionalProperties:!0},
m=b().default,k=new RegExp("^\\w[\\w.,-]*$","u");function y(i,{instancePath:t="",parentData:c,parentDataProperty:l,rootData:u=i,dynamicAnchors:x={}}={}){let e=null,n=0,d=y.evaluated;if(d.dynamicProps&&
(d.props=void 0),d.dynamicItems&&(d.items=void 0),i&&typeof i=="object"&&!Array.isArray(i)){if(i.do_dft!==void 0&&typeof i.do_dft!="boolean"){let r={instancePath:t+"/do_dft",schemaPath:"#/properties/d\
o_dft/type",keyword:"type",params:{type:"boolean"}};e===null?e=[r]:e.push(r),n++}if(i.resume_segment!==void 0){let r=i.resume_segment;if(!(typeof r=="number"&&!(r%1)&&!isNaN(r)&&isFinite(r))){let s={instancePath:t+
"/resume_segment",schemaPath:"#/properties/resume_segment/type",keyword:"type",params:{type:"integer"}};e===null?e=[s]:e.push(s),n++}if(typeof r=="number"&&isFinite(r)&&(r<1||isNaN(r))){let s={instancePath:t+
"/resume_segment",schemaPath:"#/properties/resume_segment/minimum",keyword:"minimum",params:{comparison:">=",limit:1}};e===null?e=[s]:e.push(s),n++}}if(i.extract_ligand!==void 0&&typeof i.extract_ligand!=
"string"){let r={instancePath:t+"/extract_ligand",schemaPath:"#/properties/extract_ligand/type",keyword:"type",params:{type:"string"}};e===null?e=[r]:e.push(r),n++}if(i.scan_lists!==void 0&&typeof i.scan_lists!=
"string"){let r={instancePath:t+"/scan_lists",schemaPath:"#/properties/scan_lists/type",keyword:"type",params:{type:"string"}};e===null?e=[r]:e.push(r),n++}if(i.additional_scan_stages!==void 0){let r=i.
additional_scan_stages;if(Array.isArray(r)){let s=r.length;for(let p=0;p<s;p++)if(typeof r[p]!="string"){let o={instancePath:t+"/additional_scan_stages/"+p,schemaPath:"#/properties/additional_scan_sta\
ges/items/type",keyword:"type",params:{type:"string"}};e===null?e=[o]:e.push(o),n++}}else{let s={instancePath:t+"/additional_scan_stages",schemaPath:"#/properties/additional_scan_stages/type",keyword:"\
type",params:{type:"array"}};e===null?e=[s]:e.push(s),n++}}if(i.ligand_id!==void 0&&typeof i.ligand_id!="string"){let r={instancePath:t+"/ligand_id",schemaPath:"#/properties/ligand_id/type",keyword:"t\
ype",params:{type:"string"}};e===null?e=[r]:e.push(r),n++}if(i.radius_angstrom!==void 0){let r=i.radius_angstrom;if(!(typeof r=="number"&&isFinite(r))){let s={instancePath:t+"/radius_angstrom",schemaPath:"\
#/properties/radius_angstrom/type",keyword:"type",params:{type:"number"}};e===null?e=[s]:e.push(s),n++}}if(i.extract_radius!==void 0){let r=i.extract_radius;if(!(typeof r=="number"&&isFinite(r))){let s={
instancePath:t+"/extract_radius",schemaPath:"#/properties/extract_radius/type",keyword:"type",params:{type:"number"}};e===null?e=[s]:e.push(s),n++}}if(i.solvent_model!==void 0){let r=i.solvent_model;if(typeof r!=
"string"){let s={instancePath:t+"/solvent_model",schemaPath:"#/properties/solvent_model/type",keyword:"type",params:{type:"string"}};e===null?e=[s]:e.push(s),n++}if(!(r==="alpb"||r==="cpcmx"||r==="pcm"||
r==="smd")){let s={instancePath:t+"/solvent_model",schemaPath:"#/properties/solvent_model/enum",keyword:"enum",params:{allowedValues:a.properties.solvent_model.enum}};e===null?e=[s]:e.push(s),n++}}if(i.
workers!==void 0){let r=i.workers;if(!(typeof r=="number"&&!(r%1)&&!isNaN(r)&&isFinite(r))){let s={instancePath:t+"/workers",schemaPath:"#/properties/workers/type",keyword:"type",params:{type:"integer"}};
e===null?e=[s]:e.push(s),n++}if(typeof r=="number"&&isFinite(r)&&(r<1||isNaN(r))){let s={instancePath:t+"/workers",schemaPath:"#/properties/workers/minimum",keyword:"minimum",params:{comparison:">=",limit:1}};
e===null?e=[s]:e.push(s),n++}}if(i.workers_per_node!==void 0){let r=i.workers_per_node;if(!(typeof r=="number"&&!(r%1)&&!isNaN(r)&&isFinite(r))){let s={instancePath:t+"/workers_per_node",schemaPath:"#\
/properties/workers_per_node/type",keyword:"type",params:{type:"integer"}};e===null?e=[s]:e.push(s),n++}if(typeof r=="number"&&isFinite(r)&&(r<1||isNaN(r))){let s={instancePath:t+"/workers_per_node",schemaPath:"\
#/properties/workers_per_node/minimum",keyword:"minimum",params:{comparison:">=",limit:1}};e===null?e=[s]:e.push(s),n++}}if(i.backend!==void 0){let r=i.backend;if(typeof r!="string"){let s={instancePath:t+
"/backend",schemaPath:"#/properties/backend/type",keyword:"type",params:{type:"string"}};e===null?e=[s]:e.push(s),n++}if(!(r==="xtb"||r==="uma"||r==="orb"||r==="mace"||r==="aimnet2"||r==="dft")){let s={
instancePath:t+"/backend",schemaPath:"#/properties/backend/enum",keyword:"enum",params:{allowedValues:a.properties.backend.enum}};e===null?e=[s]:e.push(s),n++}}if(i.precision!==void 0){let r=i.precision;
if(typeof r!="string"){let s={instancePath:t+"/precision",schemaPath:"#/properties/precision/type",keyword:"type",params:{type:"string"}};e===null?e=[s]:e.push(s),n++}if(!(r==="tf32"||r==="fp32"||r===
"fp64")){let s={instancePath:t+"/precision",schemaPath:"#/properties/precision/enum",keyword:"enum",params:{allowedValues:a.properties.precision.enum}};e===null?e=[s]:e.push(s),n++}}if(i.solvent!==void 0){
let r=i.solvent;if(typeof r=="string"){if(m(r)<1){let s={instancePath:t+"/solvent",schemaPath:"#/properties/solvent/minLength",keyword:"minLength",params:{limit:1}};e===null?e=[s]:e.push(s),n++}}else{
let s={instancePath:t+"/solvent",schemaPath:"#/properties/solvent/type",keyword:"type",params:{type:"string"}};e===null?e=[s]:e.push(s),n++}}if(i.freeze_atoms!==void 0){let r=i.freeze_atoms;if(typeof r==
"string"){if(m(r)<1){let s={instancePath:t+"/freeze_atoms",schemaPath:"#/properties/freeze_atoms/minLength",keyword:"minLength",params:{limit:1}};e===null?e=[s]:e.push(s),n++}}else{let s={instancePath:t+
"/freeze_atoms",schemaPath:"#/properties/freeze_atoms/type",keyword:"type",params:{type:"string"}};e===null?e=[s]:e.push(s),n++}}if(i.charge!==void 0){let r=i.charge;if(!(typeof r=="number"&&!(r%1)&&!isNaN(
r)&&isFinite(r))){let s={instancePath:t+"/charge",schemaPath:"#/properties/charge/type",keyword:"type",params:{type:"integer"}};e===null?e=[s]:e.push(s),n++}}if(i.ligand_charge!==void 0){let r=i.ligand_charge;
if(typeof r=="string"){if(m(r)<1){let s={instancePath:t+"/ligand_charge",schemaPath:"#/properties/ligand_charge/minLength",keyword:"minLength",params:{limit:1}};e===null?e=[s]:e.push(s),n++}}else{let s={
instancePath:t+"/ligand_charge",schemaPath:"#/properties/ligand_charge/type",keyword:"type",params:{type:"string"}};e===null?e=[s]:e.push(s),n++}}if(i.multiplicity!==void 0){let r=i.multiplicity;if(!(typeof r==
"number"&&!(r%1)&&!isNaN(r)&&isFinite(r))){let s={instancePath:t+"/multiplicity",schemaPath:"#/properties/multiplicity/type",keyword:"type",params:{type:"integer"}};e===null?e=[s]:e.push(s),n++}if(typeof r==
"number"&&isFinite(r)&&(r<1||isNaN(r))){let s={instancePath:t+"/multiplicity",schemaPath:"#/properties/multiplicity/minimum",keyword:"minimum",params:{comparison:">=",limit:1}};e===null?e=[s]:e.push(s),
n++}}if(i.func_basis!==void 0){let r=i.func_basis;if(typeof r=="string"){if(m(r)<1){let s={instancePath:t+"/func_basis",schemaPath:"#/properties/func_basis/minLength",keyword:"minLength",params:{limit:1}};
e===null?e=[s]:e.push(s),n++}}else{let s={instancePath:t+"/func_basis",schemaPath:"#/properties/func_basis/type",keyword:"type",params:{type:"string"}};e===null?e=[s]:e.push(s),n++}}if(i.dft_engine!==
void 0){let r=i.dft_engine;if(typeof r!="string"){let s={instancePath:t+"/dft_engine",schemaPath:"#/properties/dft_engine/type",keyword:"type",params:{type:"string"}};e===null?e=[s]:e.push(s),n++}if(!(r===
"gpu"||r==="cpu")){let s={instancePath:t+"/dft_engine",schemaPath:"#/properties/dft_engine/enum",keyword:"enum",params:{allowedValues:a.properties.dft_engine.enum}};e===null?e=[s]:e.push(s),n++}}if(i.
out_dir!==void 0){let r=i.out_dir;if(typeof r=="string"){if(m(r)<1){let s={instancePath:t+"/out_dir",schemaPath:"#/properties/out_dir/minLength",keyword:"minLength",params:{limit:1}};e===null?e=[s]:e.
push(s),n++}}else{let s={instancePath:t+"/out_dir",schemaPath:"#/properties/out_dir/type",keyword:"type",params:{type:"string"}};e===null?e=[s]:e.push(s),n++}}if(i.resources!==void 0){let r=i.resources;
if(r&&typeof r=="object"&&!Array.isArray(r)){for(let s in r)if(!(s==="partition"||s==="account"||s==="gpus"||s==="cpus"||s==="memory_gb"||s==="time_minutes")){let p={instancePath:t+"/resources",schemaPath:"\
#/properties/resources/additionalProperties",keyword:"additionalProperties",params:{additionalProperty:s}};e===null?e=[p]:e.push(p),n++}if(r.partition!==void 0){let s=r.partition;if(typeof s=="string"){
if(!k.test(s)){let p={instancePath:t+"/resources/partition",schemaPath:"#/properties/resources/properties/partition/pattern",keyword:"pattern",params:{pattern:"^\\w[\\w.,-]*$"}};e===null?e=[p]:e.push(
p),n++}}else{let p={instancePath:t+"/resources/partition",schemaPath:"#/properties/resources/properties/partition/type",keyword:"type",params:{type:"string"}};e===null?e=[p]:e.push(p),n++}}if(r.account!==
void 0){let s=r.account;if(typeof s=="string"){if(!k.test(s)){let p={instancePath:t+"/resources/account",schemaPath:"#/properties/resources/properties/account/pattern",keyword:"pattern",params:{pattern:"\
^\\w[\\w.,-]*$"}};e===null?e=[p]:e.push(p),n++}}else{let p={instancePath:t+"/resources/account",schemaPath:"#/properties/resources/properties/account/type",keyword:"type",params:{type:"string"}};e===null?
e=[p]:e.push(p),n++}}if(r.gpus!==void 0){let s=r.gpus;if(!(typeof s=="number"&&!(s%1)&&!isNaN(s)&&isFinite(s))){let p={instancePath:t+"/resources/gpus",schemaPath:"#/properties/resources/properties/gp\
us/type",keyword:"type",params:{type:"integer"}};e===null?e=[p]:e.push(p),n++}if(typeof s=="number"&&isFinite(s)&&(s<0||isNaN(s))){let p={instancePath:t+"/resources/gpus",schemaPath:"#/properties/reso\
urces/properties/gpus/minimum",keyword:"minimum",params:{comparison:">=",limit:0}};e===null?e=[p]:e.push(p),n++}}if(r.cpus!==void 0){let s=r.cpus;if(!(typeof s=="number"&&!(s%1)&&!isNaN(s)&&isFinite(s))){
let p={instancePath:t+"/resources/cpus",schemaPath:"#/properties/resources/properties/cpus/type",keyword:"type",params:{type:"integer"}};e===null?e=[p]:e.push(p),n++}if(typeof s=="number"&&isFinite(s)&&
(s<1||isNaN(s))){let p={instancePath:t+"/resources/cpus",schemaPath:"#/properties/resources/properties/cpus/minimum",keyword:"minimum",params:{comparison:">=",limit:1}};e===null?e=[p]:e.push(p),n++}}if(r.
memory_gb!==void 0){let s=r.memory_gb;if(typeof s=="number"&&isFinite(s)){if(s<=0||isNaN(s)){let p={instancePath:t+"/resources/memory_gb",schemaPath:"#/properties/resources/properties/memory_gb/exclus\
iveMinimum",keyword:"exclusiveMinimum",params:{comparison:">",limit:0}};e===null?e=[p]:e.push(p),n++}}else{let p={instancePath:t+"/resources/memory_gb",schemaPath:"#/properties/resources/properties/me\
mory_gb/type",keyword:"type",params:{type:"number"}};e===null?e=[p]:e.push(p),n++}}if(r.time_minutes!==void 0){let s=r.time_minutes;if(!(typeof s=="number"&&!(s%1)&&!isNaN(s)&&isFinite(s))){let p={instancePath:t+
"/resources/time_minutes",schemaPath:"#/properties/resources/properties/time_minutes/type",keyword:"type",params:{type:"integer"}};e===null?e=[p]:e.push(p),n++}if(typeof s=="number"&&isFinite(s)&&(s<1||
isNaN(s))){let p={instancePath:t+"/resources/time_minutes",schemaPath:"#/properties/resources/properties/time_minutes/minimum",keyword:"minimum",params:{comparison:">=",limit:1}};e===null?e=[p]:e.push(
p),n++}}}else{let s={instancePath:t+"/resources",schemaPath:"#/properties/resources/type",keyword:"type",params:{type:"object"}};e===null?e=[s]:e.push(s),n++}}if(i.dry_run!==void 0&&typeof i.dry_run!=
"boolean"){let r={instancePath:t+"/dry_run",schemaPath:"#/properties/dry_run/type",keyword:"type",params:{type:"boolean"}};e===null?e=[r]:e.push(r),n++}if(i.extra_args!==void 0){let r=i.extra_args;if(Array.
isArray(r)){let s=r.length;for(let p=0;p<s;p++)if(typeof r[p]!="string"){let o={instancePath:t+"/extra_args/"+p,schemaPath:"#/properties/extra_args/items/type",keyword:"type",params:{type:"string"}};e===
null?e=[o]:e.push(o),n++}}else{let s={instancePath:t+"/extra_args",schemaPath:"#/properties/extra_args/type",keyword:"type",params:{type:"array"}};e===null?e=[s]:e.push(s),n++}}if(i.timeout_seconds!==
void 0){let r=i.timeout_seconds;if(typeof r=="number"&&isFinite(r)){if(r<=0||isNaN(r)){let s={instancePath:t+"/timeout_seconds",schemaPath:"#/properties/timeout_seconds/exclusiveMinimum",keyword:"excl\
usiveMinimum",params:{comparison:">",limit:0}};e===null?e=[s]:e.push(s),n++}}else{let s={instancePath:t+"/timeout_seconds",schemaPath:"#/properties/timeout_seconds/type",keyword:"type",params:{type:"n\
umber"}};e===null?e=[s]:e.push(s),n++}}if(i.wait_seconds!==void 0){let r=i.wait_seconds;if(typeof r=="number"&&isFinite(r)){if(r<0||isNaN(r)){let s={instancePath:t+"/wait_seconds",schemaPath:"#/proper\
ties/wait_seconds/minimum",keyword:"minimum",params:{comparison:">=",limit:0}};e===null?e=[s]:e.push(s),n++}}else{let s={instancePath:t+"/wait_seconds",schemaPath:"#/properties/wait_seconds/type",keyword:"\
type",params:{type:"number"}};e===null?e=[s]:e.push(s),n++}}if(i.allow!==void 0){let r=i.allow;if(Array.isArray(r)){let s=r.length;for(let p=0;p<s;p++){let o=r[p];if(typeof o!="string"){let f={instancePath:t+
"/allow/"+p,schemaPath:"#/properties/allow/items/type",keyword:"type",params:{type:"string"}};e===null?e=[f]:e.push(f),n++}if(!(o==="several_frames"||o==="missing_hydrogens"||o==="overlapping_atoms"||
o==="impossible_valence"||o==="no_bonds"||o==="atom_order"||o==="identical_ends"||o==="several_copies"||o==="missing_ligand_charge"||o==="unused_ligand_charge"||o==="protonation_mismatch")){let f={instancePath:t+
"/allow/"+p,schemaPath:"#/properties/allow/items/enum",keyword:"enum",params:{allowedValues:a.properties.allow.items.enum}};e===null?e=[f]:e.push(f),n++}}}else{let s={instancePath:t+"/allow",schemaPath:"\
#/properties/allow/type",keyword:"type",params:{type:"array"}};e===null?e=[s]:e.push(s),n++}}if(i.ref_pdb!==void 0){let r=i.ref_pdb;if(typeof r=="string"){if(m(r)<1){let s={instancePath:t+"/ref_pdb",schemaPath:"\
#/properties/ref_pdb/minLength",keyword:"minLength",params:{limit:1}};e===null?e=[s]:e.push(s),n++}}else{let s={instancePath:t+"/ref_pdb",schemaPath:"#/properties/ref_pdb/type",keyword:"type",params:{
type:"string"}};e===null?e=[s]:e.push(s),n++}}if(i.hessian_calc_mode!==void 0){let r=i.hessian_calc_mode;if(typeof r!="string"){let s={instancePath:t+"/hessian_calc_mode",schemaPath:"#/properties/hess\
ian_calc_mode/type",keyword:"type",params:{type:"string"}};e===null?e=[s]:e.push(s),n++}if(!(r==="FiniteDifference"||r==="Analytical")){let s={instancePath:t+"/hessian_calc_mode",schemaPath:"#/propert\
ies/hessian_calc_mode/enum",keyword:"enum",params:{allowedValues:a.properties.hessian_calc_mode.enum}};e===null?e=[s]:e.push(s),n++}}if(i.mep_mode!==void 0){let r=i.mep_mode;if(typeof r!="string"){let s={
instancePath:t+"/mep_mode",schemaPath:"#/properties/mep_mode/type",keyword:"type",params:{type:"string"}};e===null?e=[s]:e.push(s),n++}if(!(r==="gsm"||r==="dmf")){let s={instancePath:t+"/mep_mode",schemaPath:"\
#/properties/mep_mode/enum",keyword:"enum",params:{allowedValues:a.properties.mep_mode.enum}};e===null?e=[s]:e.push(s),n++}}if(i.max_nodes!==void 0){let r=i.max_nodes;if(!(typeof r=="number"&&!(r%1)&&
!isNaN(r)&&isFinite(r))){let s={instancePath:t+"/max_nodes",schemaPath:"#/properties/max_nodes/type",keyword:"type",params:{type:"integer"}};e===null?e=[s]:e.push(s),n++}if(typeof r=="number"&&isFinite(
r)&&(r<1||isNaN(r))){let s={instancePath:t+"/max_nodes",schemaPath:"#/properties/max_nodes/minimum",keyword:"minimum",params:{comparison:">=",limit:1}};e===null?e=[s]:e.push(s),n++}}if(i.max_cycles!==
void 0){let r=i.max_cycles;if(!(typeof r=="number"&&!(r%1)&&!isNaN(r)&&isFinite(r))){let s={instancePath:t+"/max_cycles",schemaPath:"#/properties/max_cycles/type",keyword:"type",params:{type:"integer"}};
e===null?e=[s]:e.push(s),n++}if(typeof r=="number"&&isFinite(r)&&(r<1||isNaN(r))){let s={instancePath:t+"/max_cycles",schemaPath:"#/properties/max_cycles/minimum",keyword:"minimum",params:{comparison:"\
>=",limit:1}};e===null?e=[s]:e.push(s),n++}}if(i.selected_residues!==void 0){let r=i.selected_residues;if(typeof r=="string"){if(m(r)<1){let s={instancePath:t+"/selected_residues",schemaPath:"#/proper\
ties/selected_residues/minLength",keyword:"minLength",params:{limit:1}};e===null?e=[s]:e.push(s),n++}}else{let s={instancePath:t+"/selected_residues",schemaPath:"#/properties/selected_residues/type",keyword:"\
type",params:{type:"string"}};e===null?e=[s]:e.push(s),n++}}if(i.include_waters!==void 0&&typeof i.include_waters!="boolean"){let r={instancePath:t+"/include_waters",schemaPath:"#/properties/include_w\
aters/type",keyword:"type",params:{type:"boolean"}};e===null?e=[r]:e.push(r),n++}if(i.exclude_backbone!==void 0&&typeof i.exclude_backbone!="boolean"){let r={instancePath:t+"/exclude_backbone",schemaPath:"\
#/properties/exclude_backbone/type",keyword:"type",params:{type:"boolean"}};e===null?e=[r]:e.push(r),n++}}else{let r={instancePath:t,schemaPath:"#/type",keyword:"type",params:{type:"object"}};e===null?
e=[r]:e.push(r),n++}return y.errors=e,n===0}y.evaluated={props:!0,dynamicProps:!1,dynamicItems:!1}});return P();})();

export const validateEngineArguments: Validator<EngineArguments> = compiled;

validateEngineArguments.schema = {
  "description": "Any engine tool's arguments, typed as far as the server itself reads them.",
  "type": "object",
  "properties": {
    "do_dft": {"type": "boolean", "description": "Whether a pipeline ends in DFT."},
    "resume_segment": {
      "type": "integer",
      "description": "The segment that a pipeline resumes from.",
      "minimum": 1
    },
    "extract_ligand": {
      "type": "string",
      "description": "The centre of the cluster that a pipeline cuts."
    },
    "scan_lists": {"type": "string", "description": "The first stage of a scan."},
    "additional_scan_stages": {
      "type": "array",
      "items": {"type": "string"},
      "description": "Its later stages."
    },
    "ligand_id": {"type": "string", "description": "The centre of a cut."},
    "radius_angstrom": {"type": "number", "description": "The radius of a cut."},
    "extract_radius": {"type": "number", "description": "The radius of a pipeline's cut."},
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
    },
    "selected_residues": {
      "type": "string",
      "description": "Residues to keep as well: 89,A:107.",
      "minLength": 1,
      "x-flag": ["--selected-resn"]
    },
    "include_waters": {
      "type": "boolean",
      "description": "Keep waters; default true.",
      "x-flag": ["--include-h2o"]
    },
    "exclude_backbone": {
      "type": "boolean",
      "description": "Keep side chains only.",
      "x-flag": ["--exclude-backbone"]
    }
  },
  "x-validator": true,
  "additionalProperties": true
};
