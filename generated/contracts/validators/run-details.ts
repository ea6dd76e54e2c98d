// Generated from schemas/ by `npm run generate`. Do not edit.
// @ts-nocheck: Ajv's compiled code is plain JavaScript.
import type { Validator } from '../contract.js';
import type { RunDetails } from '../types.js';

"use strict";var compiled=(()=>{var P=(m,i)=>()=>{try{return i||m((i={exports:{}}).exports,i),i.exports}catch(f){throw i=0,f}};var x=P(w=>{"use strict";Object.defineProperty(w,"__esModule",{value:!0});function b(m){let i=m.length,f=0,y=0,c;for(;y<i;)f++,c=m.charCodeAt(y++),c>=55296&&c<=56319&&y<i&&(c=m.charCodeAt(y),(c&64512)===
56320&&y++);return f}w.default=b;b.code='require("ajv/dist/runtime/ucs2length").default'});var N=P((F,k)=>{k.exports=h;k.exports.default=h;var l={type:"object",properties:{arguments:{type:"object",properties:{do_dft:{type:"boolean"},resume_segment:{type:"integer",minimum:1},extract_ligand:{
type:"string"},scan_lists:{type:"string"},additional_scan_stages:{type:"array",items:{type:"string"}},ligand_id:{type:"string"},radius_angstrom:{type:"number"},extract_radius:{type:"number"},solvent_model:{
type:"string",enum:["alpb","cpcmx","pcm","smd"]},workers:{type:"integer",minimum:1},workers_per_node:{type:"integer",minimum:1},backend:{type:"string",enum:["xtb","uma","orb","mace","aimnet2","dft"]},
precision:{type:"string",enum:["tf32","fp32","fp64"]},solvent:{type:"string",minLength:1},freeze_atoms:{type:"string",minLength:1},charge:{type:"integer"},ligand_charge:{type:"string",minLength:1},multiplicity:{
type:"integer",minimum:1},func_basis:{type:"string",minLength:1},dft_engine:{type:"string",enum:["gpu","cpu"]},out_dir:{type:"string",minLength:1},resources:{type:"object",properties:{partition:{type:"\
string",pattern:"^\\w[\\w.,-]*$"},account:{type:"string",pattern:"^\\w[\\w.,-]*$"},gpus:{type:"integer",minimum:0},cpus:{type:"integer",minimum:1},memory_gb:{type:"number",exclusiveMinimum:0},time_minutes:{
type:"integer",minimum:1}},additionalProperties:!1},dry_run:{type:"boolean"},extra_args:{type:"array",items:{type:"string"}},timeout_seconds:{type:"number",exclusiveMinimum:0},wait_seconds:{type:"numb\
er",minimum:0},allow:{type:"array",items:{type:"string",enum:["several_frames","missing_hydrogens","overlapping_atoms","impossible_valence","no_bonds","atom_order","identical_ends","several_copies","m\
issing_ligand_charge","unused_ligand_charge","protonation_mismatch"]}},ref_pdb:{type:"string",minLength:1},hessian_calc_mode:{type:"string",enum:["FiniteDifference","Analytical"]},mep_mode:{type:"stri\
ng",enum:["gsm","dmf"]},max_nodes:{type:"integer",minimum:1},max_cycles:{type:"integer",minimum:1},selected_residues:{type:"string",minLength:1},include_waters:{type:"boolean"},exclude_backbone:{type:"\
boolean"}},additionalProperties:!0},command:{type:"object",properties:{subcommand:{type:"string"},always:{type:"array",items:{type:"string"}},writes:{type:"array",items:{type:"string"}},files:{type:"a\
rray",items:{type:"string"}},trails:{type:"array",items:{type:"object",properties:{glob:{type:"string"},tool:{type:"string"},argument:{type:"string"}},required:["glob","tool","argument"],additionalProperties:!1}},
hessian:{type:"string",enum:["read","read-write"]}},required:["subcommand"],additionalProperties:!1},potential:{anyOf:[{type:"object",properties:{backend:{type:"string",enum:["xtb","uma","orb","mace",
"aimnet2","dft","custom"]},method:{type:"string"},solvent:{type:["string","null"]}},required:["backend","method","solvent"],additionalProperties:!1},{type:"null"}]},inputs:{type:"array",items:{type:"o\
bject",properties:{argument:{type:"string"},path:{type:"string"}},required:["argument","path"],additionalProperties:!1}},outputs:{type:"array",items:{type:"object",properties:{argument:{type:"string"},
path:{type:"string"}},required:["argument","path"],additionalProperties:!1}},warnings:{type:"array",items:{type:"string"}},hessian_system:{type:"string"}},required:["arguments","command","potential","\
inputs","outputs","warnings"],additionalProperties:!1},d=x().default,v=new RegExp("^\\w[\\w.,-]*$","u");function h(m,{instancePath:i="",parentData:f,parentDataProperty:y,rootData:c=m,dynamicAnchors:q={}}={}){
let e=null,n=0,g=h.evaluated;if(g.dynamicProps&&(g.props=void 0),g.dynamicItems&&(g.items=void 0),m&&typeof m=="object"&&!Array.isArray(m)){if(m.arguments===void 0){let s={instancePath:i,schemaPath:"#\
/required",keyword:"required",params:{missingProperty:"arguments"}};e===null?e=[s]:e.push(s),n++}if(m.command===void 0){let s={instancePath:i,schemaPath:"#/required",keyword:"required",params:{missingProperty:"\
command"}};e===null?e=[s]:e.push(s),n++}if(m.potential===void 0){let s={instancePath:i,schemaPath:"#/required",keyword:"required",params:{missingProperty:"potential"}};e===null?e=[s]:e.push(s),n++}if(m.
inputs===void 0){let s={instancePath:i,schemaPath:"#/required",keyword:"required",params:{missingProperty:"inputs"}};e===null?e=[s]:e.push(s),n++}if(m.outputs===void 0){let s={instancePath:i,schemaPath:"\
#/required",keyword:"required",params:{missingProperty:"outputs"}};e===null?e=[s]:e.push(s),n++}if(m.warnings===void 0){let s={instancePath:i,schemaPath:"#/required",keyword:"required",params:{missingProperty:"\
warnings"}};e===null?e=[s]:e.push(s),n++}for(let s in m)if(!(s==="arguments"||s==="command"||s==="potential"||s==="inputs"||s==="outputs"||s==="warnings"||s==="hessian_system")){let t={instancePath:i,
schemaPath:"#/additionalProperties",keyword:"additionalProperties",params:{additionalProperty:s}};e===null?e=[t]:e.push(t),n++}if(m.arguments!==void 0){let s=m.arguments;if(s&&typeof s=="object"&&!Array.
isArray(s)){if(s.do_dft!==void 0&&typeof s.do_dft!="boolean"){let t={instancePath:i+"/arguments/do_dft",schemaPath:"#/properties/arguments/properties/do_dft/type",keyword:"type",params:{type:"boolean"}};
e===null?e=[t]:e.push(t),n++}if(s.resume_segment!==void 0){let t=s.resume_segment;if(!(typeof t=="number"&&!(t%1)&&!isNaN(t)&&isFinite(t))){let r={instancePath:i+"/arguments/resume_segment",schemaPath:"\
#/properties/arguments/properties/resume_segment/type",keyword:"type",params:{type:"integer"}};e===null?e=[r]:e.push(r),n++}if(typeof t=="number"&&isFinite(t)&&(t<1||isNaN(t))){let r={instancePath:i+"\
/arguments/resume_segment",schemaPath:"#/properties/arguments/properties/resume_segment/minimum",keyword:"minimum",params:{comparison:">=",limit:1}};e===null?e=[r]:e.push(r),n++}}if(s.extract_ligand!==
void 0&&typeof s.extract_ligand!="string"){let t={instancePath:i+"/arguments/extract_ligand",schemaPath:"#/properties/arguments/properties/extract_ligand/type",keyword:"type",params:{type:"string"}};e===
null?e=[t]:e.push(t),n++}if(s.scan_lists!==void 0&&typeof s.scan_lists!="string"){let t={instancePath:i+"/arguments/scan_lists",schemaPath:"#/properties/arguments/properties/scan_lists/type",keyword:"\
type",params:{type:"string"}};e===null?e=[t]:e.push(t),n++}if(s.additional_scan_stages!==void 0){let t=s.additional_scan_stages;if(Array.isArray(t)){let r=t.length;for(let a=0;a<r;a++)if(typeof t[a]!=
"string"){let p={instancePath:i+"/arguments/additional_scan_stages/"+a,schemaPath:"#/properties/arguments/properties/additional_scan_stages/items/type",keyword:"type",params:{type:"string"}};e===null?
e=[p]:e.push(p),n++}}else{let r={instancePath:i+"/arguments/additional_scan_stages",schemaPath:"#/properties/arguments/properties/additional_scan_stages/type",keyword:"type",params:{type:"array"}};e===
null?e=[r]:e.push(r),n++}}if(s.ligand_id!==void 0&&typeof s.ligand_id!="string"){let t={instancePath:i+"/arguments/ligand_id",schemaPath:"#/properties/arguments/properties/ligand_id/type",keyword:"typ\
e",params:{type:"string"}};e===null?e=[t]:e.push(t),n++}if(s.radius_angstrom!==void 0){let t=s.radius_angstrom;if(!(typeof t=="number"&&isFinite(t))){let r={instancePath:i+"/arguments/radius_angstrom",
schemaPath:"#/properties/arguments/properties/radius_angstrom/type",keyword:"type",params:{type:"number"}};e===null?e=[r]:e.push(r),n++}}if(s.extract_radius!==void 0){let t=s.extract_radius;if(!(typeof t==
"number"&&isFinite(t))){let r={instancePath:i+"/arguments/extract_radius",schemaPath:"#/properties/arguments/properties/extract_radius/type",keyword:"type",params:{type:"number"}};e===null?e=[r]:e.push(
r),n++}}if(s.solvent_model!==void 0){let t=s.solvent_model;if(typeof t!="string"){let r={instancePath:i+"/arguments/solvent_model",schemaPath:"#/properties/arguments/properties/solvent_model/type",keyword:"\
type",params:{type:"string"}};e===null?e=[r]:e.push(r),n++}if(!(t==="alpb"||t==="cpcmx"||t==="pcm"||t==="smd")){let r={instancePath:i+"/arguments/solvent_model",schemaPath:"#/properties/arguments/prop\
erties/solvent_model/enum",keyword:"enum",params:{allowedValues:l.properties.arguments.properties.solvent_model.enum}};e===null?e=[r]:e.push(r),n++}}if(s.workers!==void 0){let t=s.workers;if(!(typeof t==
"number"&&!(t%1)&&!isNaN(t)&&isFinite(t))){let r={instancePath:i+"/arguments/workers",schemaPath:"#/properties/arguments/properties/workers/type",keyword:"type",params:{type:"integer"}};e===null?e=[r]:
e.push(r),n++}if(typeof t=="number"&&isFinite(t)&&(t<1||isNaN(t))){let r={instancePath:i+"/arguments/workers",schemaPath:"#/properties/arguments/properties/workers/minimum",keyword:"minimum",params:{comparison:"\
>=",limit:1}};e===null?e=[r]:e.push(r),n++}}if(s.workers_per_node!==void 0){let t=s.workers_per_node;if(!(typeof t=="number"&&!(t%1)&&!isNaN(t)&&isFinite(t))){let r={instancePath:i+"/arguments/workers\
_per_node",schemaPath:"#/properties/arguments/properties/workers_per_node/type",keyword:"type",params:{type:"integer"}};e===null?e=[r]:e.push(r),n++}if(typeof t=="number"&&isFinite(t)&&(t<1||isNaN(t))){
let r={instancePath:i+"/arguments/workers_per_node",schemaPath:"#/properties/arguments/properties/workers_per_node/minimum",keyword:"minimum",params:{comparison:">=",limit:1}};e===null?e=[r]:e.push(r),
n++}}if(s.backend!==void 0){let t=s.backend;if(typeof t!="string"){let r={instancePath:i+"/arguments/backend",schemaPath:"#/properties/arguments/properties/backend/type",keyword:"type",params:{type:"s\
tring"}};e===null?e=[r]:e.push(r),n++}if(!(t==="xtb"||t==="uma"||t==="orb"||t==="mace"||t==="aimnet2"||t==="dft")){let r={instancePath:i+"/arguments/backend",schemaPath:"#/properties/arguments/propert\
ies/backend/enum",keyword:"enum",params:{allowedValues:l.properties.arguments.properties.backend.enum}};e===null?e=[r]:e.push(r),n++}}if(s.precision!==void 0){let t=s.precision;if(typeof t!="string"){
let r={instancePath:i+"/arguments/precision",schemaPath:"#/properties/arguments/properties/precision/type",keyword:"type",params:{type:"string"}};e===null?e=[r]:e.push(r),n++}if(!(t==="tf32"||t==="fp3\
2"||t==="fp64")){let r={instancePath:i+"/arguments/precision",schemaPath:"#/properties/arguments/properties/precision/enum",keyword:"enum",params:{allowedValues:l.properties.arguments.properties.precision.
enum}};e===null?e=[r]:e.push(r),n++}}if(s.solvent!==void 0){let t=s.solvent;if(typeof t=="string"){if(d(t)<1){let r={instancePath:i+"/arguments/solvent",schemaPath:"#/properties/arguments/properties/s\
olvent/minLength",keyword:"minLength",params:{limit:1}};e===null?e=[r]:e.push(r),n++}}else{let r={instancePath:i+"/arguments/solvent",schemaPath:"#/properties/arguments/properties/solvent/type",keyword:"\
type",params:{type:"string"}};e===null?e=[r]:e.push(r),n++}}if(s.freeze_atoms!==void 0){let t=s.freeze_atoms;if(typeof t=="string"){if(d(t)<1){let r={instancePath:i+"/arguments/freeze_atoms",schemaPath:"\
#/properties/arguments/properties/freeze_atoms/minLength",keyword:"minLength",params:{limit:1}};e===null?e=[r]:e.push(r),n++}}else{let r={instancePath:i+"/arguments/freeze_atoms",schemaPath:"#/propert\
ies/arguments/properties/freeze_atoms/type",keyword:"type",params:{type:"string"}};e===null?e=[r]:e.push(r),n++}}if(s.charge!==void 0){let t=s.charge;if(!(typeof t=="number"&&!(t%1)&&!isNaN(t)&&isFinite(
t))){let r={instancePath:i+"/arguments/charge",schemaPath:"#/properties/arguments/properties/charge/type",keyword:"type",params:{type:"integer"}};e===null?e=[r]:e.push(r),n++}}if(s.ligand_charge!==void 0){
let t=s.ligand_charge;if(typeof t=="string"){if(d(t)<1){let r={instancePath:i+"/arguments/ligand_charge",schemaPath:"#/properties/arguments/properties/ligand_charge/minLength",keyword:"minLength",params:{
limit:1}};e===null?e=[r]:e.push(r),n++}}else{let r={instancePath:i+"/arguments/ligand_charge",schemaPath:"#/properties/arguments/properties/ligand_charge/type",keyword:"type",params:{type:"string"}};e===
null?e=[r]:e.push(r),n++}}if(s.multiplicity!==void 0){let t=s.multiplicity;if(!(typeof t=="number"&&!(t%1)&&!isNaN(t)&&isFinite(t))){let r={instancePath:i+"/arguments/multiplicity",schemaPath:"#/prope\
rties/arguments/properties/multiplicity/type",keyword:"type",params:{type:"integer"}};e===null?e=[r]:e.push(r),n++}if(typeof t=="number"&&isFinite(t)&&(t<1||isNaN(t))){let r={instancePath:i+"/argument\
s/multiplicity",schemaPath:"#/properties/arguments/properties/multiplicity/minimum",keyword:"minimum",params:{comparison:">=",limit:1}};e===null?e=[r]:e.push(r),n++}}if(s.func_basis!==void 0){let t=s.
func_basis;if(typeof t=="string"){if(d(t)<1){let r={instancePath:i+"/arguments/func_basis",schemaPath:"#/properties/arguments/properties/func_basis/minLength",keyword:"minLength",params:{limit:1}};e===
null?e=[r]:e.push(r),n++}}else{let r={instancePath:i+"/arguments/func_basis",schemaPath:"#/properties/arguments/properties/func_basis/type",keyword:"type",params:{type:"string"}};e===null?e=[r]:e.push(
r),n++}}if(s.dft_engine!==void 0){let t=s.dft_engine;if(typeof t!="string"){let r={instancePath:i+"/arguments/dft_engine",schemaPath:"#/properties/arguments/properties/dft_engine/type",keyword:"type",
params:{type:"string"}};e===null?e=[r]:e.push(r),n++}if(!(t==="gpu"||t==="cpu")){let r={instancePath:i+"/arguments/dft_engine",schemaPath:"#/properties/arguments/properties/dft_engine/enum",keyword:"e\
num",params:{allowedValues:l.properties.arguments.properties.dft_engine.enum}};e===null?e=[r]:e.push(r),n++}}if(s.out_dir!==void 0){let t=s.out_dir;if(typeof t=="string"){if(d(t)<1){let r={instancePath:i+
"/arguments/out_dir",schemaPath:"#/properties/arguments/properties/out_dir/minLength",keyword:"minLength",params:{limit:1}};e===null?e=[r]:e.push(r),n++}}else{let r={instancePath:i+"/arguments/out_dir",
schemaPath:"#/properties/arguments/properties/out_dir/type",keyword:"type",params:{type:"string"}};e===null?e=[r]:e.push(r),n++}}if(s.resources!==void 0){let t=s.resources;if(t&&typeof t=="object"&&!Array.
isArray(t)){for(let r in t)if(!(r==="partition"||r==="account"||r==="gpus"||r==="cpus"||r==="memory_gb"||r==="time_minutes")){let a={instancePath:i+"/arguments/resources",schemaPath:"#/properties/argu\
ments/properties/resources/additionalProperties",keyword:"additionalProperties",params:{additionalProperty:r}};e===null?e=[a]:e.push(a),n++}if(t.partition!==void 0){let r=t.partition;if(typeof r=="str\
ing"){if(!v.test(r)){let a={instancePath:i+"/arguments/resources/partition",schemaPath:"#/properties/arguments/properties/resources/properties/partition/pattern",keyword:"pattern",params:{pattern:"^\\w\
[\\w.,-]*$"}};e===null?e=[a]:e.push(a),n++}}else{let a={instancePath:i+"/arguments/resources/partition",schemaPath:"#/properties/arguments/properties/resources/properties/partition/type",keyword:"type",
params:{type:"string"}};e===null?e=[a]:e.push(a),n++}}if(t.account!==void 0){let r=t.account;if(typeof r=="string"){if(!v.test(r)){let a={instancePath:i+"/arguments/resources/account",schemaPath:"#/pr\
operties/arguments/properties/resources/properties/account/pattern",keyword:"pattern",params:{pattern:"^\\w[\\w.,-]*$"}};e===null?e=[a]:e.push(a),n++}}else{let a={instancePath:i+"/arguments/resources/\
account",schemaPath:"#/properties/arguments/properties/resources/properties/account/type",keyword:"type",params:{type:"string"}};e===null?e=[a]:e.push(a),n++}}if(t.gpus!==void 0){let r=t.gpus;if(!(typeof r==
"number"&&!(r%1)&&!isNaN(r)&&isFinite(r))){let a={instancePath:i+"/arguments/resources/gpus",schemaPath:"#/properties/arguments/properties/resources/properties/gpus/type",keyword:"type",params:{type:"\
integer"}};e===null?e=[a]:e.push(a),n++}if(typeof r=="number"&&isFinite(r)&&(r<0||isNaN(r))){let a={instancePath:i+"/arguments/resources/gpus",schemaPath:"#/properties/arguments/properties/resources/p\
roperties/gpus/minimum",keyword:"minimum",params:{comparison:">=",limit:0}};e===null?e=[a]:e.push(a),n++}}if(t.cpus!==void 0){let r=t.cpus;if(!(typeof r=="number"&&!(r%1)&&!isNaN(r)&&isFinite(r))){let a={
instancePath:i+"/arguments/resources/cpus",schemaPath:"#/properties/arguments/properties/resources/properties/cpus/type",keyword:"type",params:{type:"integer"}};e===null?e=[a]:e.push(a),n++}if(typeof r==
"number"&&isFinite(r)&&(r<1||isNaN(r))){let a={instancePath:i+"/arguments/resources/cpus",schemaPath:"#/properties/arguments/properties/resources/properties/cpus/minimum",keyword:"minimum",params:{comparison:"\
>=",limit:1}};e===null?e=[a]:e.push(a),n++}}if(t.memory_gb!==void 0){let r=t.memory_gb;if(typeof r=="number"&&isFinite(r)){if(r<=0||isNaN(r)){let a={instancePath:i+"/arguments/resources/memory_gb",schemaPath:"\
#/properties/arguments/properties/resources/properties/memory_gb/exclusiveMinimum",keyword:"exclusiveMinimum",params:{comparison:">",limit:0}};e===null?e=[a]:e.push(a),n++}}else{let a={instancePath:i+
"/arguments/resources/memory_gb",schemaPath:"#/properties/arguments/properties/resources/properties/memory_gb/type",keyword:"type",params:{type:"number"}};e===null?e=[a]:e.push(a),n++}}if(t.time_minutes!==
void 0){let r=t.time_minutes;if(!(typeof r=="number"&&!(r%1)&&!isNaN(r)&&isFinite(r))){let a={instancePath:i+"/arguments/resources/time_minutes",schemaPath:"#/properties/arguments/properties/resources\
/properties/time_minutes/type",keyword:"type",params:{type:"integer"}};e===null?e=[a]:e.push(a),n++}if(typeof r=="number"&&isFinite(r)&&(r<1||isNaN(r))){let a={instancePath:i+"/arguments/resources/tim\
e_minutes",schemaPath:"#/properties/arguments/properties/resources/properties/time_minutes/minimum",keyword:"minimum",params:{comparison:">=",limit:1}};e===null?e=[a]:e.push(a),n++}}}else{let r={instancePath:i+
"/arguments/resources",schemaPath:"#/properties/arguments/properties/resources/type",keyword:"type",params:{type:"object"}};e===null?e=[r]:e.push(r),n++}}if(s.dry_run!==void 0&&typeof s.dry_run!="bool\
ean"){let t={instancePath:i+"/arguments/dry_run",schemaPath:"#/properties/arguments/properties/dry_run/type",keyword:"type",params:{type:"boolean"}};e===null?e=[t]:e.push(t),n++}if(s.extra_args!==void 0){
let t=s.extra_args;if(Array.isArray(t)){let r=t.length;for(let a=0;a<r;a++)if(typeof t[a]!="string"){let p={instancePath:i+"/arguments/extra_args/"+a,schemaPath:"#/properties/arguments/properties/extr\
a_args/items/type",keyword:"type",params:{type:"string"}};e===null?e=[p]:e.push(p),n++}}else{let r={instancePath:i+"/arguments/extra_args",schemaPath:"#/properties/arguments/properties/extra_args/type",
keyword:"type",params:{type:"array"}};e===null?e=[r]:e.push(r),n++}}if(s.timeout_seconds!==void 0){let t=s.timeout_seconds;if(typeof t=="number"&&isFinite(t)){if(t<=0||isNaN(t)){let r={instancePath:i+
"/arguments/timeout_seconds",schemaPath:"#/properties/arguments/properties/timeout_seconds/exclusiveMinimum",keyword:"exclusiveMinimum",params:{comparison:">",limit:0}};e===null?e=[r]:e.push(r),n++}}else{
let r={instancePath:i+"/arguments/timeout_seconds",schemaPath:"#/properties/arguments/properties/timeout_seconds/type",keyword:"type",params:{type:"number"}};e===null?e=[r]:e.push(r),n++}}if(s.wait_seconds!==
void 0){let t=s.wait_seconds;if(typeof t=="number"&&isFinite(t)){if(t<0||isNaN(t)){let r={instancePath:i+"/arguments/wait_seconds",schemaPath:"#/properties/arguments/properties/wait_seconds/minimum",keyword:"\
minimum",params:{comparison:">=",limit:0}};e===null?e=[r]:e.push(r),n++}}else{let r={instancePath:i+"/arguments/wait_seconds",schemaPath:"#/properties/arguments/properties/wait_seconds/type",keyword:"\
type",params:{type:"number"}};e===null?e=[r]:e.push(r),n++}}if(s.allow!==void 0){let t=s.allow;if(Array.isArray(t)){let r=t.length;for(let a=0;a<r;a++){let p=t[a];if(typeof p!="string"){let o={instancePath:i+
"/arguments/allow/"+a,schemaPath:"#/properties/arguments/properties/allow/items/type",keyword:"type",params:{type:"string"}};e===null?e=[o]:e.push(o),n++}if(!(p==="several_frames"||p==="missing_hydrog\
ens"||p==="overlapping_atoms"||p==="impossible_valence"||p==="no_bonds"||p==="atom_order"||p==="identical_ends"||p==="several_copies"||p==="missing_ligand_charge"||p==="unused_ligand_charge"||p==="pro\
tonation_mismatch")){let o={instancePath:i+"/arguments/allow/"+a,schemaPath:"#/properties/arguments/properties/allow/items/enum",keyword:"enum",params:{allowedValues:l.properties.arguments.properties.
allow.items.enum}};e===null?e=[o]:e.push(o),n++}}}else{let r={instancePath:i+"/arguments/allow",schemaPath:"#/properties/arguments/properties/allow/type",keyword:"type",params:{type:"array"}};e===null?
e=[r]:e.push(r),n++}}if(s.ref_pdb!==void 0){let t=s.ref_pdb;if(typeof t=="string"){if(d(t)<1){let r={instancePath:i+"/arguments/ref_pdb",schemaPath:"#/properties/arguments/properties/ref_pdb/minLength",
keyword:"minLength",params:{limit:1}};e===null?e=[r]:e.push(r),n++}}else{let r={instancePath:i+"/arguments/ref_pdb",schemaPath:"#/properties/arguments/properties/ref_pdb/type",keyword:"type",params:{type:"\
string"}};e===null?e=[r]:e.push(r),n++}}if(s.hessian_calc_mode!==void 0){let t=s.hessian_calc_mode;if(typeof t!="string"){let r={instancePath:i+"/arguments/hessian_calc_mode",schemaPath:"#/properties/\
arguments/properties/hessian_calc_mode/type",keyword:"type",params:{type:"string"}};e===null?e=[r]:e.push(r),n++}if(!(t==="FiniteDifference"||t==="Analytical")){let r={instancePath:i+"/arguments/hessi\
an_calc_mode",schemaPath:"#/properties/arguments/properties/hessian_calc_mode/enum",keyword:"enum",params:{allowedValues:l.properties.arguments.properties.hessian_calc_mode.enum}};e===null?e=[r]:e.push(
r),n++}}if(s.mep_mode!==void 0){let t=s.mep_mode;if(typeof t!="string"){let r={instancePath:i+"/arguments/mep_mode",schemaPath:"#/properties/arguments/properties/mep_mode/type",keyword:"type",params:{
type:"string"}};e===null?e=[r]:e.push(r),n++}if(!(t==="gsm"||t==="dmf")){let r={instancePath:i+"/arguments/mep_mode",schemaPath:"#/properties/arguments/properties/mep_mode/enum",keyword:"enum",params:{
allowedValues:l.properties.arguments.properties.mep_mode.enum}};e===null?e=[r]:e.push(r),n++}}if(s.max_nodes!==void 0){let t=s.max_nodes;if(!(typeof t=="number"&&!(t%1)&&!isNaN(t)&&isFinite(t))){let r={
instancePath:i+"/arguments/max_nodes",schemaPath:"#/properties/arguments/properties/max_nodes/type",keyword:"type",params:{type:"integer"}};e===null?e=[r]:e.push(r),n++}if(typeof t=="number"&&isFinite(
t)&&(t<1||isNaN(t))){let r={instancePath:i+"/arguments/max_nodes",schemaPath:"#/properties/arguments/properties/max_nodes/minimum",keyword:"minimum",params:{comparison:">=",limit:1}};e===null?e=[r]:e.
push(r),n++}}if(s.max_cycles!==void 0){let t=s.max_cycles;if(!(typeof t=="number"&&!(t%1)&&!isNaN(t)&&isFinite(t))){let r={instancePath:i+"/arguments/max_cycles",schemaPath:"#/properties/arguments/pro\
perties/max_cycles/type",keyword:"type",params:{type:"integer"}};e===null?e=[r]:e.push(r),n++}if(typeof t=="number"&&isFinite(t)&&(t<1||isNaN(t))){let r={instancePath:i+"/arguments/max_cycles",schemaPath:"\
#/properties/arguments/properties/max_cycles/minimum",keyword:"minimum",params:{comparison:">=",limit:1}};e===null?e=[r]:e.push(r),n++}}if(s.selected_residues!==void 0){let t=s.selected_residues;if(typeof t==
"string"){if(d(t)<1){let r={instancePath:i+"/arguments/selected_residues",schemaPath:"#/properties/arguments/properties/selected_residues/minLength",keyword:"minLength",params:{limit:1}};e===null?e=[r]:
e.push(r),n++}}else{let r={instancePath:i+"/arguments/selected_residues",schemaPath:"#/properties/arguments/properties/selected_residues/type",keyword:"type",params:{type:"string"}};e===null?e=[r]:e.push(
r),n++}}if(s.include_waters!==void 0&&typeof s.include_waters!="boolean"){let t={instancePath:i+"/arguments/include_waters",schemaPath:"#/properties/arguments/properties/include_waters/type",keyword:"\
type",params:{type:"boolean"}};e===null?e=[t]:e.push(t),n++}if(s.exclude_backbone!==void 0&&typeof s.exclude_backbone!="boolean"){let t={instancePath:i+"/arguments/exclude_backbone",schemaPath:"#/prop\
erties/arguments/properties/exclude_backbone/type",keyword:"type",params:{type:"boolean"}};e===null?e=[t]:e.push(t),n++}}else{let t={instancePath:i+"/arguments",schemaPath:"#/properties/arguments/type",
keyword:"type",params:{type:"object"}};e===null?e=[t]:e.push(t),n++}}if(m.command!==void 0){let s=m.command;if(s&&typeof s=="object"&&!Array.isArray(s)){if(s.subcommand===void 0){let t={instancePath:i+
"/command",schemaPath:"#/properties/command/required",keyword:"required",params:{missingProperty:"subcommand"}};e===null?e=[t]:e.push(t),n++}for(let t in s)if(!(t==="subcommand"||t==="always"||t==="wr\
ites"||t==="files"||t==="trails"||t==="hessian")){let r={instancePath:i+"/command",schemaPath:"#/properties/command/additionalProperties",keyword:"additionalProperties",params:{additionalProperty:t}};
e===null?e=[r]:e.push(r),n++}if(s.subcommand!==void 0&&typeof s.subcommand!="string"){let t={instancePath:i+"/command/subcommand",schemaPath:"#/properties/command/properties/subcommand/type",keyword:"\
type",params:{type:"string"}};e===null?e=[t]:e.push(t),n++}if(s.always!==void 0){let t=s.always;if(Array.isArray(t)){let r=t.length;for(let a=0;a<r;a++)if(typeof t[a]!="string"){let p={instancePath:i+
"/command/always/"+a,schemaPath:"#/properties/command/properties/always/items/type",keyword:"type",params:{type:"string"}};e===null?e=[p]:e.push(p),n++}}else{let r={instancePath:i+"/command/always",schemaPath:"\
#/properties/command/properties/always/type",keyword:"type",params:{type:"array"}};e===null?e=[r]:e.push(r),n++}}if(s.writes!==void 0){let t=s.writes;if(Array.isArray(t)){let r=t.length;for(let a=0;a<
r;a++)if(typeof t[a]!="string"){let p={instancePath:i+"/command/writes/"+a,schemaPath:"#/properties/command/properties/writes/items/type",keyword:"type",params:{type:"string"}};e===null?e=[p]:e.push(p),
n++}}else{let r={instancePath:i+"/command/writes",schemaPath:"#/properties/command/properties/writes/type",keyword:"type",params:{type:"array"}};e===null?e=[r]:e.push(r),n++}}if(s.files!==void 0){let t=s.
files;if(Array.isArray(t)){let r=t.length;for(let a=0;a<r;a++)if(typeof t[a]!="string"){let p={instancePath:i+"/command/files/"+a,schemaPath:"#/properties/command/properties/files/items/type",keyword:"\
type",params:{type:"string"}};e===null?e=[p]:e.push(p),n++}}else{let r={instancePath:i+"/command/files",schemaPath:"#/properties/command/properties/files/type",keyword:"type",params:{type:"array"}};e===
null?e=[r]:e.push(r),n++}}if(s.trails!==void 0){let t=s.trails;if(Array.isArray(t)){let r=t.length;for(let a=0;a<r;a++){let p=t[a];if(p&&typeof p=="object"&&!Array.isArray(p)){if(p.glob===void 0){let o={
instancePath:i+"/command/trails/"+a,schemaPath:"#/properties/command/properties/trails/items/required",keyword:"required",params:{missingProperty:"glob"}};e===null?e=[o]:e.push(o),n++}if(p.tool===void 0){
let o={instancePath:i+"/command/trails/"+a,schemaPath:"#/properties/command/properties/trails/items/required",keyword:"required",params:{missingProperty:"tool"}};e===null?e=[o]:e.push(o),n++}if(p.argument===
void 0){let o={instancePath:i+"/command/trails/"+a,schemaPath:"#/properties/command/properties/trails/items/required",keyword:"required",params:{missingProperty:"argument"}};e===null?e=[o]:e.push(o),n++}
for(let o in p)if(!(o==="glob"||o==="tool"||o==="argument")){let u={instancePath:i+"/command/trails/"+a,schemaPath:"#/properties/command/properties/trails/items/additionalProperties",keyword:"addition\
alProperties",params:{additionalProperty:o}};e===null?e=[u]:e.push(u),n++}if(p.glob!==void 0&&typeof p.glob!="string"){let o={instancePath:i+"/command/trails/"+a+"/glob",schemaPath:"#/properties/comma\
nd/properties/trails/items/properties/glob/type",keyword:"type",params:{type:"string"}};e===null?e=[o]:e.push(o),n++}if(p.tool!==void 0&&typeof p.tool!="string"){let o={instancePath:i+"/command/trails\
/"+a+"/tool",schemaPath:"#/properties/command/properties/trails/items/properties/tool/type",keyword:"type",params:{type:"string"}};e===null?e=[o]:e.push(o),n++}if(p.argument!==void 0&&typeof p.argument!=
"string"){let o={instancePath:i+"/command/trails/"+a+"/argument",schemaPath:"#/properties/command/properties/trails/items/properties/argument/type",keyword:"type",params:{type:"string"}};e===null?e=[o]:
e.push(o),n++}}else{let o={instancePath:i+"/command/trails/"+a,schemaPath:"#/properties/command/properties/trails/items/type",keyword:"type",params:{type:"object"}};e===null?e=[o]:e.push(o),n++}}}else{
let r={instancePath:i+"/command/trails",schemaPath:"#/properties/command/properties/trails/type",keyword:"type",params:{type:"array"}};e===null?e=[r]:e.push(r),n++}}if(s.hessian!==void 0){let t=s.hessian;
if(typeof t!="string"){let r={instancePath:i+"/command/hessian",schemaPath:"#/properties/command/properties/hessian/type",keyword:"type",params:{type:"string"}};e===null?e=[r]:e.push(r),n++}if(!(t==="\
read"||t==="read-write")){let r={instancePath:i+"/command/hessian",schemaPath:"#/properties/command/properties/hessian/enum",keyword:"enum",params:{allowedValues:l.properties.command.properties.hessian.
enum}};e===null?e=[r]:e.push(r),n++}}}else{let t={instancePath:i+"/command",schemaPath:"#/properties/command/type",keyword:"type",params:{type:"object"}};e===null?e=[t]:e.push(t),n++}}if(m.potential!==
void 0){let s=m.potential,t=n,r=!1,a=n;if(s&&typeof s=="object"&&!Array.isArray(s)){if(s.backend===void 0){let o={instancePath:i+"/potential",schemaPath:"#/properties/potential/anyOf/0/required",keyword:"\
required",params:{missingProperty:"backend"}};e===null?e=[o]:e.push(o),n++}if(s.method===void 0){let o={instancePath:i+"/potential",schemaPath:"#/properties/potential/anyOf/0/required",keyword:"requir\
ed",params:{missingProperty:"method"}};e===null?e=[o]:e.push(o),n++}if(s.solvent===void 0){let o={instancePath:i+"/potential",schemaPath:"#/properties/potential/anyOf/0/required",keyword:"required",params:{
missingProperty:"solvent"}};e===null?e=[o]:e.push(o),n++}for(let o in s)if(!(o==="backend"||o==="method"||o==="solvent")){let u={instancePath:i+"/potential",schemaPath:"#/properties/potential/anyOf/0/\
additionalProperties",keyword:"additionalProperties",params:{additionalProperty:o}};e===null?e=[u]:e.push(u),n++}if(s.backend!==void 0){let o=s.backend;if(typeof o!="string"){let u={instancePath:i+"/p\
otential/backend",schemaPath:"#/properties/potential/anyOf/0/properties/backend/type",keyword:"type",params:{type:"string"}};e===null?e=[u]:e.push(u),n++}if(!(o==="xtb"||o==="uma"||o==="orb"||o==="mac\
e"||o==="aimnet2"||o==="dft"||o==="custom")){let u={instancePath:i+"/potential/backend",schemaPath:"#/properties/potential/anyOf/0/properties/backend/enum",keyword:"enum",params:{allowedValues:l.properties.
potential.anyOf[0].properties.backend.enum}};e===null?e=[u]:e.push(u),n++}}if(s.method!==void 0&&typeof s.method!="string"){let o={instancePath:i+"/potential/method",schemaPath:"#/properties/potential\
/anyOf/0/properties/method/type",keyword:"type",params:{type:"string"}};e===null?e=[o]:e.push(o),n++}if(s.solvent!==void 0){let o=s.solvent;if(typeof o!="string"&&o!==null){let u={instancePath:i+"/pot\
ential/solvent",schemaPath:"#/properties/potential/anyOf/0/properties/solvent/type",keyword:"type",params:{type:l.properties.potential.anyOf[0].properties.solvent.type}};e===null?e=[u]:e.push(u),n++}}}else{
let o={instancePath:i+"/potential",schemaPath:"#/properties/potential/anyOf/0/type",keyword:"type",params:{type:"object"}};e===null?e=[o]:e.push(o),n++}var _=a===n;r=r||_;let p=n;if(s!==null){let o={instancePath:i+
"/potential",schemaPath:"#/properties/potential/anyOf/1/type",keyword:"type",params:{type:"null"}};e===null?e=[o]:e.push(o),n++}var _=p===n;if(r=r||_,r)n=t,e!==null&&(t?e.length=t:e=null);else{let o={
instancePath:i+"/potential",schemaPath:"#/properties/potential/anyOf",keyword:"anyOf",params:{}};e===null?e=[o]:e.push(o),n++}}if(m.inputs!==void 0){let s=m.inputs;if(Array.isArray(s)){let t=s.length;
for(let r=0;r<t;r++){let a=s[r];if(a&&typeof a=="object"&&!Array.isArray(a)){if(a.argument===void 0){let p={instancePath:i+"/inputs/"+r,schemaPath:"#/properties/inputs/items/required",keyword:"require\
d",params:{missingProperty:"argument"}};e===null?e=[p]:e.push(p),n++}if(a.path===void 0){let p={instancePath:i+"/inputs/"+r,schemaPath:"#/properties/inputs/items/required",keyword:"required",params:{missingProperty:"\
path"}};e===null?e=[p]:e.push(p),n++}for(let p in a)if(!(p==="argument"||p==="path")){let o={instancePath:i+"/inputs/"+r,schemaPath:"#/properties/inputs/items/additionalProperties",keyword:"additional\
Properties",params:{additionalProperty:p}};e===null?e=[o]:e.push(o),n++}if(a.argument!==void 0&&typeof a.argument!="string"){let p={instancePath:i+"/inputs/"+r+"/argument",schemaPath:"#/properties/inp\
uts/items/properties/argument/type",keyword:"type",params:{type:"string"}};e===null?e=[p]:e.push(p),n++}if(a.path!==void 0&&typeof a.path!="string"){let p={instancePath:i+"/inputs/"+r+"/path",schemaPath:"\
#/properties/inputs/items/properties/path/type",keyword:"type",params:{type:"string"}};e===null?e=[p]:e.push(p),n++}}else{let p={instancePath:i+"/inputs/"+r,schemaPath:"#/properties/inputs/items/type",
keyword:"type",params:{type:"object"}};e===null?e=[p]:e.push(p),n++}}}else{let t={instancePath:i+"/inputs",schemaPath:"#/properties/inputs/type",keyword:"type",params:{type:"array"}};e===null?e=[t]:e.
push(t),n++}}if(m.outputs!==void 0){let s=m.outputs;if(Array.isArray(s)){let t=s.length;for(let r=0;r<t;r++){let a=s[r];if(a&&typeof a=="object"&&!Array.isArray(a)){if(a.argument===void 0){let p={instancePath:i+
"/outputs/"+r,schemaPath:"#/properties/outputs/items/required",keyword:"required",params:{missingProperty:"argument"}};e===null?e=[p]:e.push(p),n++}if(a.path===void 0){let p={instancePath:i+"/outputs/"+
r,schemaPath:"#/properties/outputs/items/required",keyword:"required",params:{missingProperty:"path"}};e===null?e=[p]:e.push(p),n++}for(let p in a)if(!(p==="argument"||p==="path")){let o={instancePath:i+
"/outputs/"+r,schemaPath:"#/properties/outputs/items/additionalProperties",keyword:"additionalProperties",params:{additionalProperty:p}};e===null?e=[o]:e.push(o),n++}if(a.argument!==void 0&&typeof a.argument!=
"string"){let p={instancePath:i+"/outputs/"+r+"/argument",schemaPath:"#/properties/outputs/items/properties/argument/type",keyword:"type",params:{type:"string"}};e===null?e=[p]:e.push(p),n++}if(a.path!==
void 0&&typeof a.path!="string"){let p={instancePath:i+"/outputs/"+r+"/path",schemaPath:"#/properties/outputs/items/properties/path/type",keyword:"type",params:{type:"string"}};e===null?e=[p]:e.push(p),
n++}}else{let p={instancePath:i+"/outputs/"+r,schemaPath:"#/properties/outputs/items/type",keyword:"type",params:{type:"object"}};e===null?e=[p]:e.push(p),n++}}}else{let t={instancePath:i+"/outputs",schemaPath:"\
#/properties/outputs/type",keyword:"type",params:{type:"array"}};e===null?e=[t]:e.push(t),n++}}if(m.warnings!==void 0){let s=m.warnings;if(Array.isArray(s)){let t=s.length;for(let r=0;r<t;r++)if(typeof s[r]!=
"string"){let a={instancePath:i+"/warnings/"+r,schemaPath:"#/properties/warnings/items/type",keyword:"type",params:{type:"string"}};e===null?e=[a]:e.push(a),n++}}else{let t={instancePath:i+"/warnings",
schemaPath:"#/properties/warnings/type",keyword:"type",params:{type:"array"}};e===null?e=[t]:e.push(t),n++}}if(m.hessian_system!==void 0&&typeof m.hessian_system!="string"){let s={instancePath:i+"/hes\
sian_system",schemaPath:"#/properties/hessian_system/type",keyword:"type",params:{type:"string"}};e===null?e=[s]:e.push(s),n++}}else{let s={instancePath:i,schemaPath:"#/type",keyword:"type",params:{type:"\
object"}};e===null?e=[s]:e.push(s),n++}return h.errors=e,n===0}h.evaluated={props:!0,dynamicProps:!1,dynamicItems:!1}});return N();})();

export const validateRunDetails: Validator<RunDetails> = compiled;

validateRunDetails.schema = {
  "description": "All that a later server needs to answer for a job.",
  "x-validator": true,
  "type": "object",
  "properties": {
    "arguments": {
      "description": "The call's arguments, with absolute paths.",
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
            "partition": {
              "type": "string",
              "description": "Partition.",
              "pattern": "^\\w[\\w.,-]*$"
            },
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
    },
    "command": {
      "description": "The tool's x-engine keyword.",
      "type": "object",
      "properties": {
        "subcommand": {"type": "string", "description": "The pdb2reaction subcommand."},
        "always": {
          "type": "array",
          "items": {"type": "string"},
          "description": "Options sent with every call."
        },
        "writes": {
          "type": "array",
          "items": {"type": "string"},
          "description": "Globs for all that the engine may replace in out_dir, beside its summaries and run.log."
        },
        "files": {
          "type": "array",
          "items": {"type": "string"},
          "description": "Globs for the results to list, relative to out_dir."
        },
        "trails": {
          "type": "array",
          "items": {
            "description": "A trajectory whose last frame is worth going on from.",
            "type": "object",
            "properties": {
              "glob": {"type": "string", "description": "Where it is, relative to out_dir."},
              "tool": {"type": "string", "description": "The tool that goes on from it."},
              "argument": {"type": "string", "description": "The argument that takes the frame."}
            },
            "required": ["glob", "tool", "argument"],
            "additionalProperties": false
          },
          "description": "Trajectories that a stopped run leaves."
        },
        "hessian": {
          "type": "string",
          "enum": ["read", "read-write"],
          "description": "Whether it can take a saved Hessian, and save one."
        }
      },
      "required": ["subcommand"],
      "additionalProperties": false
    },
    "potential": {
      "anyOf": [
        {
          "description": "The source of energies and forces.",
          "x-wire": "opaque",
          "type": "object",
          "properties": {
            "backend": {
              "type": "string",
              "enum": ["xtb", "uma", "orb", "mace", "aimnet2", "dft", "custom"],
              "description": "The back end; custom is the caller's own calculator file."
            },
            "method": {"type": "string", "description": "The name to cite, such as GFN2-xTB."},
            "solvent": {
              "type": ["string", "null"],
              "description": "The implicit solvent; null in the gas phase."
            }
          },
          "required": ["backend", "method", "solvent"],
          "additionalProperties": false
        },
        {"type": "null"}
      ],
      "description": "What computes the energies; null for a utility."
    },
    "inputs": {
      "type": "array",
      "items": {
        "description": "One path that an argument names. A list argument names several.",
        "type": "object",
        "properties": {
          "argument": {"type": "string", "description": "The argument."},
          "path": {"type": "string", "description": "The path."}
        },
        "required": ["argument", "path"],
        "additionalProperties": false
      },
      "description": "The job's own copies of the structures, in the engine's order."
    },
    "outputs": {
      "type": "array",
      "items": {
        "description": "One path that an argument names. A list argument names several.",
        "type": "object",
        "properties": {
          "argument": {"type": "string", "description": "The argument."},
          "path": {"type": "string", "description": "The path."}
        },
        "required": ["argument", "path"],
        "additionalProperties": false
      },
      "description": "Where a utility's results are delivered."
    },
    "warnings": {
      "type": "array",
      "items": {"type": "string"},
      "description": "What the checks before the run found."
    },
    "hessian_system": {
      "type": "string",
      "description": "Digest of all that a Hessian depends on but the coordinates, if the run saves one."
    }
  },
  "required": ["arguments", "command", "potential", "inputs", "outputs", "warnings"],
  "additionalProperties": false
};
