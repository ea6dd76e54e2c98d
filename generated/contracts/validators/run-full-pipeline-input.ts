// Generated from schemas/ by `npm run generate`. Do not edit.
// @ts-nocheck: Ajv's compiled code is plain JavaScript.
import type { Validator } from '../contract.js';
import type { RunFullPipelineInput } from '../arguments.js';

"use strict";var compiled=(()=>{var g=(i,r)=>()=>{try{return r||i((r={exports:{}}).exports,r),r.exports}catch(c){throw r=0,c}};var w=g(d=>{"use strict";Object.defineProperty(d,"__esModule",{value:!0});function b(i){let r=i.length,c=0,l=0,u;for(;l<r;)c++,u=i.charCodeAt(l++),u>=55296&&u<=56319&&l<r&&(u=i.charCodeAt(l),(u&64512)===
56320&&l++);return c}d.default=b;b.code='require("ajv/dist/runtime/ucs2length").default'});var x=g((F,_)=>{_.exports=f;_.exports.default=f;var m={type:"object",properties:{reactant_pdb:{type:"string",minLength:1},product_pdb:{type:"string",minLength:1},extract_ligand:{type:"string",minLength:1},
extract_radius:{type:"number",minimum:0},scan_lists:{type:"string",minLength:1},additional_scan_stages:{type:"array",items:{type:"string"}},thresh:{type:"string",enum:["gau_loose","gau","gau_tight","g\
au_vtight","baker","never"]},thresh_post:{type:"string",enum:["gau_loose","gau","gau_tight","gau_vtight","baker","never"]},refine_path:{type:"boolean"},flatten:{type:"boolean"},tsopt_max_cycles:{type:"\
integer",minimum:1},irc_max_cycles:{type:"integer",minimum:1},irc_step_size:{type:"number",exclusiveMinimum:0},irc_never_stop:{type:"boolean"},do_tsopt:{type:"boolean"},do_thermo:{type:"boolean"},do_dft:{
type:"boolean"},resume_segment:{type:"integer",minimum:1},backend:{type:"string",enum:["xtb","uma","orb","mace","aimnet2","dft"]},precision:{type:"string",enum:["tf32","fp32","fp64"]},solvent:{type:"s\
tring",minLength:1},freeze_atoms:{type:"string",minLength:1},charge:{type:"integer"},ligand_charge:{type:"string",minLength:1},multiplicity:{type:"integer",minimum:1},func_basis:{type:"string",minLength:1},
dft_engine:{type:"string",enum:["gpu","cpu"]},out_dir:{type:"string",minLength:1},resources:{type:"object",properties:{partition:{type:"string",pattern:"^\\w[\\w.,-]*$"},account:{type:"string",pattern:"\
^\\w[\\w.,-]*$"},gpus:{type:"integer",minimum:0},cpus:{type:"integer",minimum:1},memory_gb:{type:"number",exclusiveMinimum:0},time_minutes:{type:"integer",minimum:1}},additionalProperties:!1},dry_run:{
type:"boolean"},extra_args:{type:"array",items:{type:"string"}},timeout_seconds:{type:"number",exclusiveMinimum:0},wait_seconds:{type:"number",minimum:0},allow:{type:"array",items:{type:"string",enum:[
"several_frames","missing_hydrogens","overlapping_atoms","impossible_valence","no_bonds","atom_order","identical_ends","several_copies","missing_ligand_charge","unused_ligand_charge","protonation_mism\
atch"]}},ref_pdb:{type:"string",minLength:1},mep_mode:{type:"string",enum:["gsm","dmf"]},max_nodes:{type:"integer",minimum:1},max_cycles:{type:"integer",minimum:1},selected_residues:{type:"string",minLength:1},
include_waters:{type:"boolean"},exclude_backbone:{type:"boolean"}},required:["reactant_pdb"],additionalProperties:!1},P=Object.prototype.hasOwnProperty,a=w().default,k=new RegExp("^\\w[\\w.,-]*$","u");
function f(i,{instancePath:r="",parentData:c,parentDataProperty:l,rootData:u=i,dynamicAnchors:N={}}={}){let e=null,n=0,h=f.evaluated;if(h.dynamicProps&&(h.props=void 0),h.dynamicItems&&(h.items=void 0),
i&&typeof i=="object"&&!Array.isArray(i)){if(i.reactant_pdb===void 0){let s={instancePath:r,schemaPath:"#/required",keyword:"required",params:{missingProperty:"reactant_pdb"}};e===null?e=[s]:e.push(s),
n++}for(let s in i)if(!P.call(m.properties,s)){let t={instancePath:r,schemaPath:"#/additionalProperties",keyword:"additionalProperties",params:{additionalProperty:s}};e===null?e=[t]:e.push(t),n++}if(i.
reactant_pdb!==void 0){let s=i.reactant_pdb;if(typeof s=="string"){if(a(s)<1){let t={instancePath:r+"/reactant_pdb",schemaPath:"#/properties/reactant_pdb/minLength",keyword:"minLength",params:{limit:1}};
e===null?e=[t]:e.push(t),n++}}else{let t={instancePath:r+"/reactant_pdb",schemaPath:"#/properties/reactant_pdb/type",keyword:"type",params:{type:"string"}};e===null?e=[t]:e.push(t),n++}}if(i.product_pdb!==
void 0){let s=i.product_pdb;if(typeof s=="string"){if(a(s)<1){let t={instancePath:r+"/product_pdb",schemaPath:"#/properties/product_pdb/minLength",keyword:"minLength",params:{limit:1}};e===null?e=[t]:
e.push(t),n++}}else{let t={instancePath:r+"/product_pdb",schemaPath:"#/properties/product_pdb/type",keyword:"type",params:{type:"string"}};e===null?e=[t]:e.push(t),n++}}if(i.extract_ligand!==void 0){let s=i.
extract_ligand;if(typeof s=="string"){if(a(s)<1){let t={instancePath:r+"/extract_ligand",schemaPath:"#/properties/extract_ligand/minLength",keyword:"minLength",params:{limit:1}};e===null?e=[t]:e.push(
t),n++}}else{let t={instancePath:r+"/extract_ligand",schemaPath:"#/properties/extract_ligand/type",keyword:"type",params:{type:"string"}};e===null?e=[t]:e.push(t),n++}}if(i.extract_radius!==void 0){let s=i.
extract_radius;if(typeof s=="number"&&isFinite(s)){if(s<0||isNaN(s)){let t={instancePath:r+"/extract_radius",schemaPath:"#/properties/extract_radius/minimum",keyword:"minimum",params:{comparison:">=",
limit:0}};e===null?e=[t]:e.push(t),n++}}else{let t={instancePath:r+"/extract_radius",schemaPath:"#/properties/extract_radius/type",keyword:"type",params:{type:"number"}};e===null?e=[t]:e.push(t),n++}}
if(i.scan_lists!==void 0){let s=i.scan_lists;if(typeof s=="string"){if(a(s)<1){let t={instancePath:r+"/scan_lists",schemaPath:"#/properties/scan_lists/minLength",keyword:"minLength",params:{limit:1}};
e===null?e=[t]:e.push(t),n++}}else{let t={instancePath:r+"/scan_lists",schemaPath:"#/properties/scan_lists/type",keyword:"type",params:{type:"string"}};e===null?e=[t]:e.push(t),n++}}if(i.additional_scan_stages!==
void 0){let s=i.additional_scan_stages;if(Array.isArray(s)){let t=s.length;for(let p=0;p<t;p++)if(typeof s[p]!="string"){let o={instancePath:r+"/additional_scan_stages/"+p,schemaPath:"#/properties/add\
itional_scan_stages/items/type",keyword:"type",params:{type:"string"}};e===null?e=[o]:e.push(o),n++}}else{let t={instancePath:r+"/additional_scan_stages",schemaPath:"#/properties/additional_scan_stage\
s/type",keyword:"type",params:{type:"array"}};e===null?e=[t]:e.push(t),n++}}if(i.thresh!==void 0){let s=i.thresh;if(typeof s!="string"){let t={instancePath:r+"/thresh",schemaPath:"#/properties/thresh/\
type",keyword:"type",params:{type:"string"}};e===null?e=[t]:e.push(t),n++}if(!(s==="gau_loose"||s==="gau"||s==="gau_tight"||s==="gau_vtight"||s==="baker"||s==="never")){let t={instancePath:r+"/thresh",
schemaPath:"#/properties/thresh/enum",keyword:"enum",params:{allowedValues:m.properties.thresh.enum}};e===null?e=[t]:e.push(t),n++}}if(i.thresh_post!==void 0){let s=i.thresh_post;if(typeof s!="string"){
let t={instancePath:r+"/thresh_post",schemaPath:"#/properties/thresh_post/type",keyword:"type",params:{type:"string"}};e===null?e=[t]:e.push(t),n++}if(!(s==="gau_loose"||s==="gau"||s==="gau_tight"||s===
"gau_vtight"||s==="baker"||s==="never")){let t={instancePath:r+"/thresh_post",schemaPath:"#/properties/thresh_post/enum",keyword:"enum",params:{allowedValues:m.properties.thresh_post.enum}};e===null?e=
[t]:e.push(t),n++}}if(i.refine_path!==void 0&&typeof i.refine_path!="boolean"){let s={instancePath:r+"/refine_path",schemaPath:"#/properties/refine_path/type",keyword:"type",params:{type:"boolean"}};e===
null?e=[s]:e.push(s),n++}if(i.flatten!==void 0&&typeof i.flatten!="boolean"){let s={instancePath:r+"/flatten",schemaPath:"#/properties/flatten/type",keyword:"type",params:{type:"boolean"}};e===null?e=
[s]:e.push(s),n++}if(i.tsopt_max_cycles!==void 0){let s=i.tsopt_max_cycles;if(!(typeof s=="number"&&!(s%1)&&!isNaN(s)&&isFinite(s))){let t={instancePath:r+"/tsopt_max_cycles",schemaPath:"#/properties/\
tsopt_max_cycles/type",keyword:"type",params:{type:"integer"}};e===null?e=[t]:e.push(t),n++}if(typeof s=="number"&&isFinite(s)&&(s<1||isNaN(s))){let t={instancePath:r+"/tsopt_max_cycles",schemaPath:"#\
/properties/tsopt_max_cycles/minimum",keyword:"minimum",params:{comparison:">=",limit:1}};e===null?e=[t]:e.push(t),n++}}if(i.irc_max_cycles!==void 0){let s=i.irc_max_cycles;if(!(typeof s=="number"&&!(s%
1)&&!isNaN(s)&&isFinite(s))){let t={instancePath:r+"/irc_max_cycles",schemaPath:"#/properties/irc_max_cycles/type",keyword:"type",params:{type:"integer"}};e===null?e=[t]:e.push(t),n++}if(typeof s=="nu\
mber"&&isFinite(s)&&(s<1||isNaN(s))){let t={instancePath:r+"/irc_max_cycles",schemaPath:"#/properties/irc_max_cycles/minimum",keyword:"minimum",params:{comparison:">=",limit:1}};e===null?e=[t]:e.push(
t),n++}}if(i.irc_step_size!==void 0){let s=i.irc_step_size;if(typeof s=="number"&&isFinite(s)){if(s<=0||isNaN(s)){let t={instancePath:r+"/irc_step_size",schemaPath:"#/properties/irc_step_size/exclusiv\
eMinimum",keyword:"exclusiveMinimum",params:{comparison:">",limit:0}};e===null?e=[t]:e.push(t),n++}}else{let t={instancePath:r+"/irc_step_size",schemaPath:"#/properties/irc_step_size/type",keyword:"ty\
pe",params:{type:"number"}};e===null?e=[t]:e.push(t),n++}}if(i.irc_never_stop!==void 0&&typeof i.irc_never_stop!="boolean"){let s={instancePath:r+"/irc_never_stop",schemaPath:"#/properties/irc_never_s\
top/type",keyword:"type",params:{type:"boolean"}};e===null?e=[s]:e.push(s),n++}if(i.do_tsopt!==void 0&&typeof i.do_tsopt!="boolean"){let s={instancePath:r+"/do_tsopt",schemaPath:"#/properties/do_tsopt\
/type",keyword:"type",params:{type:"boolean"}};e===null?e=[s]:e.push(s),n++}if(i.do_thermo!==void 0&&typeof i.do_thermo!="boolean"){let s={instancePath:r+"/do_thermo",schemaPath:"#/properties/do_therm\
o/type",keyword:"type",params:{type:"boolean"}};e===null?e=[s]:e.push(s),n++}if(i.do_dft!==void 0&&typeof i.do_dft!="boolean"){let s={instancePath:r+"/do_dft",schemaPath:"#/properties/do_dft/type",keyword:"\
type",params:{type:"boolean"}};e===null?e=[s]:e.push(s),n++}if(i.resume_segment!==void 0){let s=i.resume_segment;if(!(typeof s=="number"&&!(s%1)&&!isNaN(s)&&isFinite(s))){let t={instancePath:r+"/resum\
e_segment",schemaPath:"#/properties/resume_segment/type",keyword:"type",params:{type:"integer"}};e===null?e=[t]:e.push(t),n++}if(typeof s=="number"&&isFinite(s)&&(s<1||isNaN(s))){let t={instancePath:r+
"/resume_segment",schemaPath:"#/properties/resume_segment/minimum",keyword:"minimum",params:{comparison:">=",limit:1}};e===null?e=[t]:e.push(t),n++}}if(i.backend!==void 0){let s=i.backend;if(typeof s!=
"string"){let t={instancePath:r+"/backend",schemaPath:"#/properties/backend/type",keyword:"type",params:{type:"string"}};e===null?e=[t]:e.push(t),n++}if(!(s==="xtb"||s==="uma"||s==="orb"||s==="mace"||
s==="aimnet2"||s==="dft")){let t={instancePath:r+"/backend",schemaPath:"#/properties/backend/enum",keyword:"enum",params:{allowedValues:m.properties.backend.enum}};e===null?e=[t]:e.push(t),n++}}if(i.precision!==
void 0){let s=i.precision;if(typeof s!="string"){let t={instancePath:r+"/precision",schemaPath:"#/properties/precision/type",keyword:"type",params:{type:"string"}};e===null?e=[t]:e.push(t),n++}if(!(s===
"tf32"||s==="fp32"||s==="fp64")){let t={instancePath:r+"/precision",schemaPath:"#/properties/precision/enum",keyword:"enum",params:{allowedValues:m.properties.precision.enum}};e===null?e=[t]:e.push(t),
n++}}if(i.solvent!==void 0){let s=i.solvent;if(typeof s=="string"){if(a(s)<1){let t={instancePath:r+"/solvent",schemaPath:"#/properties/solvent/minLength",keyword:"minLength",params:{limit:1}};e===null?
e=[t]:e.push(t),n++}}else{let t={instancePath:r+"/solvent",schemaPath:"#/properties/solvent/type",keyword:"type",params:{type:"string"}};e===null?e=[t]:e.push(t),n++}}if(i.freeze_atoms!==void 0){let s=i.
freeze_atoms;if(typeof s=="string"){if(a(s)<1){let t={instancePath:r+"/freeze_atoms",schemaPath:"#/properties/freeze_atoms/minLength",keyword:"minLength",params:{limit:1}};e===null?e=[t]:e.push(t),n++}}else{
let t={instancePath:r+"/freeze_atoms",schemaPath:"#/properties/freeze_atoms/type",keyword:"type",params:{type:"string"}};e===null?e=[t]:e.push(t),n++}}if(i.charge!==void 0){let s=i.charge;if(!(typeof s==
"number"&&!(s%1)&&!isNaN(s)&&isFinite(s))){let t={instancePath:r+"/charge",schemaPath:"#/properties/charge/type",keyword:"type",params:{type:"integer"}};e===null?e=[t]:e.push(t),n++}}if(i.ligand_charge!==
void 0){let s=i.ligand_charge;if(typeof s=="string"){if(a(s)<1){let t={instancePath:r+"/ligand_charge",schemaPath:"#/properties/ligand_charge/minLength",keyword:"minLength",params:{limit:1}};e===null?
e=[t]:e.push(t),n++}}else{let t={instancePath:r+"/ligand_charge",schemaPath:"#/properties/ligand_charge/type",keyword:"type",params:{type:"string"}};e===null?e=[t]:e.push(t),n++}}if(i.multiplicity!==void 0){
let s=i.multiplicity;if(!(typeof s=="number"&&!(s%1)&&!isNaN(s)&&isFinite(s))){let t={instancePath:r+"/multiplicity",schemaPath:"#/properties/multiplicity/type",keyword:"type",params:{type:"integer"}};
e===null?e=[t]:e.push(t),n++}if(typeof s=="number"&&isFinite(s)&&(s<1||isNaN(s))){let t={instancePath:r+"/multiplicity",schemaPath:"#/properties/multiplicity/minimum",keyword:"minimum",params:{comparison:"\
>=",limit:1}};e===null?e=[t]:e.push(t),n++}}if(i.func_basis!==void 0){let s=i.func_basis;if(typeof s=="string"){if(a(s)<1){let t={instancePath:r+"/func_basis",schemaPath:"#/properties/func_basis/minLe\
ngth",keyword:"minLength",params:{limit:1}};e===null?e=[t]:e.push(t),n++}}else{let t={instancePath:r+"/func_basis",schemaPath:"#/properties/func_basis/type",keyword:"type",params:{type:"string"}};e===
null?e=[t]:e.push(t),n++}}if(i.dft_engine!==void 0){let s=i.dft_engine;if(typeof s!="string"){let t={instancePath:r+"/dft_engine",schemaPath:"#/properties/dft_engine/type",keyword:"type",params:{type:"\
string"}};e===null?e=[t]:e.push(t),n++}if(!(s==="gpu"||s==="cpu")){let t={instancePath:r+"/dft_engine",schemaPath:"#/properties/dft_engine/enum",keyword:"enum",params:{allowedValues:m.properties.dft_engine.
enum}};e===null?e=[t]:e.push(t),n++}}if(i.out_dir!==void 0){let s=i.out_dir;if(typeof s=="string"){if(a(s)<1){let t={instancePath:r+"/out_dir",schemaPath:"#/properties/out_dir/minLength",keyword:"minL\
ength",params:{limit:1}};e===null?e=[t]:e.push(t),n++}}else{let t={instancePath:r+"/out_dir",schemaPath:"#/properties/out_dir/type",keyword:"type",params:{type:"string"}};e===null?e=[t]:e.push(t),n++}}
if(i.resources!==void 0){let s=i.resources;if(s&&typeof s=="object"&&!Array.isArray(s)){for(let t in s)if(!(t==="partition"||t==="account"||t==="gpus"||t==="cpus"||t==="memory_gb"||t==="time_minutes")){
let p={instancePath:r+"/resources",schemaPath:"#/properties/resources/additionalProperties",keyword:"additionalProperties",params:{additionalProperty:t}};e===null?e=[p]:e.push(p),n++}if(s.partition!==
void 0){let t=s.partition;if(typeof t=="string"){if(!k.test(t)){let p={instancePath:r+"/resources/partition",schemaPath:"#/properties/resources/properties/partition/pattern",keyword:"pattern",params:{
pattern:"^\\w[\\w.,-]*$"}};e===null?e=[p]:e.push(p),n++}}else{let p={instancePath:r+"/resources/partition",schemaPath:"#/properties/resources/properties/partition/type",keyword:"type",params:{type:"st\
ring"}};e===null?e=[p]:e.push(p),n++}}if(s.account!==void 0){let t=s.account;if(typeof t=="string"){if(!k.test(t)){let p={instancePath:r+"/resources/account",schemaPath:"#/properties/resources/propert\
ies/account/pattern",keyword:"pattern",params:{pattern:"^\\w[\\w.,-]*$"}};e===null?e=[p]:e.push(p),n++}}else{let p={instancePath:r+"/resources/account",schemaPath:"#/properties/resources/properties/ac\
count/type",keyword:"type",params:{type:"string"}};e===null?e=[p]:e.push(p),n++}}if(s.gpus!==void 0){let t=s.gpus;if(!(typeof t=="number"&&!(t%1)&&!isNaN(t)&&isFinite(t))){let p={instancePath:r+"/reso\
urces/gpus",schemaPath:"#/properties/resources/properties/gpus/type",keyword:"type",params:{type:"integer"}};e===null?e=[p]:e.push(p),n++}if(typeof t=="number"&&isFinite(t)&&(t<0||isNaN(t))){let p={instancePath:r+
"/resources/gpus",schemaPath:"#/properties/resources/properties/gpus/minimum",keyword:"minimum",params:{comparison:">=",limit:0}};e===null?e=[p]:e.push(p),n++}}if(s.cpus!==void 0){let t=s.cpus;if(!(typeof t==
"number"&&!(t%1)&&!isNaN(t)&&isFinite(t))){let p={instancePath:r+"/resources/cpus",schemaPath:"#/properties/resources/properties/cpus/type",keyword:"type",params:{type:"integer"}};e===null?e=[p]:e.push(
p),n++}if(typeof t=="number"&&isFinite(t)&&(t<1||isNaN(t))){let p={instancePath:r+"/resources/cpus",schemaPath:"#/properties/resources/properties/cpus/minimum",keyword:"minimum",params:{comparison:">=",
limit:1}};e===null?e=[p]:e.push(p),n++}}if(s.memory_gb!==void 0){let t=s.memory_gb;if(typeof t=="number"&&isFinite(t)){if(t<=0||isNaN(t)){let p={instancePath:r+"/resources/memory_gb",schemaPath:"#/pro\
perties/resources/properties/memory_gb/exclusiveMinimum",keyword:"exclusiveMinimum",params:{comparison:">",limit:0}};e===null?e=[p]:e.push(p),n++}}else{let p={instancePath:r+"/resources/memory_gb",schemaPath:"\
#/properties/resources/properties/memory_gb/type",keyword:"type",params:{type:"number"}};e===null?e=[p]:e.push(p),n++}}if(s.time_minutes!==void 0){let t=s.time_minutes;if(!(typeof t=="number"&&!(t%1)&&
!isNaN(t)&&isFinite(t))){let p={instancePath:r+"/resources/time_minutes",schemaPath:"#/properties/resources/properties/time_minutes/type",keyword:"type",params:{type:"integer"}};e===null?e=[p]:e.push(
p),n++}if(typeof t=="number"&&isFinite(t)&&(t<1||isNaN(t))){let p={instancePath:r+"/resources/time_minutes",schemaPath:"#/properties/resources/properties/time_minutes/minimum",keyword:"minimum",params:{
comparison:">=",limit:1}};e===null?e=[p]:e.push(p),n++}}}else{let t={instancePath:r+"/resources",schemaPath:"#/properties/resources/type",keyword:"type",params:{type:"object"}};e===null?e=[t]:e.push(t),
n++}}if(i.dry_run!==void 0&&typeof i.dry_run!="boolean"){let s={instancePath:r+"/dry_run",schemaPath:"#/properties/dry_run/type",keyword:"type",params:{type:"boolean"}};e===null?e=[s]:e.push(s),n++}if(i.
extra_args!==void 0){let s=i.extra_args;if(Array.isArray(s)){let t=s.length;for(let p=0;p<t;p++)if(typeof s[p]!="string"){let o={instancePath:r+"/extra_args/"+p,schemaPath:"#/properties/extra_args/ite\
ms/type",keyword:"type",params:{type:"string"}};e===null?e=[o]:e.push(o),n++}}else{let t={instancePath:r+"/extra_args",schemaPath:"#/properties/extra_args/type",keyword:"type",params:{type:"array"}};e===
null?e=[t]:e.push(t),n++}}if(i.timeout_seconds!==void 0){let s=i.timeout_seconds;if(typeof s=="number"&&isFinite(s)){if(s<=0||isNaN(s)){let t={instancePath:r+"/timeout_seconds",schemaPath:"#/propertie\
s/timeout_seconds/exclusiveMinimum",keyword:"exclusiveMinimum",params:{comparison:">",limit:0}};e===null?e=[t]:e.push(t),n++}}else{let t={instancePath:r+"/timeout_seconds",schemaPath:"#/properties/tim\
eout_seconds/type",keyword:"type",params:{type:"number"}};e===null?e=[t]:e.push(t),n++}}if(i.wait_seconds!==void 0){let s=i.wait_seconds;if(typeof s=="number"&&isFinite(s)){if(s<0||isNaN(s)){let t={instancePath:r+
"/wait_seconds",schemaPath:"#/properties/wait_seconds/minimum",keyword:"minimum",params:{comparison:">=",limit:0}};e===null?e=[t]:e.push(t),n++}}else{let t={instancePath:r+"/wait_seconds",schemaPath:"\
#/properties/wait_seconds/type",keyword:"type",params:{type:"number"}};e===null?e=[t]:e.push(t),n++}}if(i.allow!==void 0){let s=i.allow;if(Array.isArray(s)){let t=s.length;for(let p=0;p<t;p++){let o=s[p];
if(typeof o!="string"){let y={instancePath:r+"/allow/"+p,schemaPath:"#/properties/allow/items/type",keyword:"type",params:{type:"string"}};e===null?e=[y]:e.push(y),n++}if(!(o==="several_frames"||o==="\
missing_hydrogens"||o==="overlapping_atoms"||o==="impossible_valence"||o==="no_bonds"||o==="atom_order"||o==="identical_ends"||o==="several_copies"||o==="missing_ligand_charge"||o==="unused_ligand_cha\
rge"||o==="protonation_mismatch")){let y={instancePath:r+"/allow/"+p,schemaPath:"#/properties/allow/items/enum",keyword:"enum",params:{allowedValues:m.properties.allow.items.enum}};e===null?e=[y]:e.push(
y),n++}}}else{let t={instancePath:r+"/allow",schemaPath:"#/properties/allow/type",keyword:"type",params:{type:"array"}};e===null?e=[t]:e.push(t),n++}}if(i.ref_pdb!==void 0){let s=i.ref_pdb;if(typeof s==
"string"){if(a(s)<1){let t={instancePath:r+"/ref_pdb",schemaPath:"#/properties/ref_pdb/minLength",keyword:"minLength",params:{limit:1}};e===null?e=[t]:e.push(t),n++}}else{let t={instancePath:r+"/ref_p\
db",schemaPath:"#/properties/ref_pdb/type",keyword:"type",params:{type:"string"}};e===null?e=[t]:e.push(t),n++}}if(i.mep_mode!==void 0){let s=i.mep_mode;if(typeof s!="string"){let t={instancePath:r+"/\
mep_mode",schemaPath:"#/properties/mep_mode/type",keyword:"type",params:{type:"string"}};e===null?e=[t]:e.push(t),n++}if(!(s==="gsm"||s==="dmf")){let t={instancePath:r+"/mep_mode",schemaPath:"#/proper\
ties/mep_mode/enum",keyword:"enum",params:{allowedValues:m.properties.mep_mode.enum}};e===null?e=[t]:e.push(t),n++}}if(i.max_nodes!==void 0){let s=i.max_nodes;if(!(typeof s=="number"&&!(s%1)&&!isNaN(s)&&
isFinite(s))){let t={instancePath:r+"/max_nodes",schemaPath:"#/properties/max_nodes/type",keyword:"type",params:{type:"integer"}};e===null?e=[t]:e.push(t),n++}if(typeof s=="number"&&isFinite(s)&&(s<1||
isNaN(s))){let t={instancePath:r+"/max_nodes",schemaPath:"#/properties/max_nodes/minimum",keyword:"minimum",params:{comparison:">=",limit:1}};e===null?e=[t]:e.push(t),n++}}if(i.max_cycles!==void 0){let s=i.
max_cycles;if(!(typeof s=="number"&&!(s%1)&&!isNaN(s)&&isFinite(s))){let t={instancePath:r+"/max_cycles",schemaPath:"#/properties/max_cycles/type",keyword:"type",params:{type:"integer"}};e===null?e=[t]:
e.push(t),n++}if(typeof s=="number"&&isFinite(s)&&(s<1||isNaN(s))){let t={instancePath:r+"/max_cycles",schemaPath:"#/properties/max_cycles/minimum",keyword:"minimum",params:{comparison:">=",limit:1}};
e===null?e=[t]:e.push(t),n++}}if(i.selected_residues!==void 0){let s=i.selected_residues;if(typeof s=="string"){if(a(s)<1){let t={instancePath:r+"/selected_residues",schemaPath:"#/properties/selected_\
residues/minLength",keyword:"minLength",params:{limit:1}};e===null?e=[t]:e.push(t),n++}}else{let t={instancePath:r+"/selected_residues",schemaPath:"#/properties/selected_residues/type",keyword:"type",
params:{type:"string"}};e===null?e=[t]:e.push(t),n++}}if(i.include_waters!==void 0&&typeof i.include_waters!="boolean"){let s={instancePath:r+"/include_waters",schemaPath:"#/properties/include_waters/\
type",keyword:"type",params:{type:"boolean"}};e===null?e=[s]:e.push(s),n++}if(i.exclude_backbone!==void 0&&typeof i.exclude_backbone!="boolean"){let s={instancePath:r+"/exclude_backbone",schemaPath:"#\
/properties/exclude_backbone/type",keyword:"type",params:{type:"boolean"}};e===null?e=[s]:e.push(s),n++}}else{let s={instancePath:r,schemaPath:"#/type",keyword:"type",params:{type:"object"}};e===null?
e=[s]:e.push(s),n++}return f.errors=e,n===0}f.evaluated={props:!0,dynamicProps:!1,dynamicItems:!1}});return x();})();

export const validateRunFullPipelineInput: Validator<RunFullPipelineInput> = compiled;

validateRunFullPipelineInput.schema = {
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
      "description": "Product, same atom order.",
      "minLength": 1,
      "x-path": "input",
      "x-flag": ["-i", "--input"]
    },
    "extract_ligand": {
      "type": "string",
      "description": "Cut around: PRE, 352 or A:SAM.",
      "minLength": 1,
      "x-path": "text-or-input",
      "x-flag": ["-c", "--center"]
    },
    "extract_radius": {
      "type": "number",
      "description": "In Å; default 2.6.",
      "minimum": 0,
      "x-flag": ["-r", "--radius"]
    },
    "scan_lists": {
      "type": "string",
      "description": "[(i,j,target Å),...], in place of a product.",
      "minLength": 1,
      "x-path": "text-or-input",
      "x-flag": ["--scan-lists", "-s"]
    },
    "additional_scan_stages": {
      "type": "array",
      "items": {"type": "string"},
      "description": "Later scan stages.",
      "x-flag": ["--scan-lists", "-s"]
    },
    "thresh": {
      "type": "string",
      "enum": ["gau_loose", "gau", "gau_tight", "gau_vtight", "baker", "never"],
      "description": "For ends and scans.",
      "x-flag": ["--thresh"]
    },
    "thresh_post": {
      "type": "string",
      "enum": ["gau_loose", "gau", "gau_tight", "gau_vtight", "baker", "never"],
      "description": "For the saddle and IRC ends.",
      "x-flag": ["--thresh-post"]
    },
    "refine_path": {
      "type": "boolean",
      "description": "Split the path into steps.",
      "x-flag": ["--refine-path"]
    },
    "flatten": {
      "type": "boolean",
      "description": "Push off surplus imaginary modes.",
      "x-flag": ["--flatten"]
    },
    "tsopt_max_cycles": {
      "type": "integer",
      "description": "Cap on saddle cycles.",
      "minimum": 1,
      "x-flag": ["--tsopt-max-cycles"]
    },
    "irc_max_cycles": {
      "type": "integer",
      "description": "Cap on IRC steps.",
      "minimum": 1,
      "x-flag": ["--irc-max-cycles"]
    },
    "irc_step_size": {
      "type": "number",
      "description": "In bohr; default 0.1.",
      "exclusiveMinimum": 0,
      "x-flag": ["--irc-step-size"]
    },
    "irc_never_stop": {
      "type": "boolean",
      "description": "Ignore the IRC end criteria.",
      "x-flag": ["--irc-never-stop"]
    },
    "do_tsopt": {
      "type": "boolean",
      "description": "Refine the saddle and run the IRC.",
      "x-flag": ["--tsopt"]
    },
    "do_thermo": {
      "type": "boolean",
      "description": "Add Gibbs energies; needs do_tsopt.",
      "x-flag": ["--thermo"]
    },
    "do_dft": {
      "type": "boolean",
      "description": "Add DFT energies; needs do_tsopt.",
      "x-flag": ["--dft"]
    },
    "resume_segment": {
      "type": "integer",
      "description": "Keep out_dir's path; redo from this segment.",
      "minimum": 1,
      "x-flag": ["--resume-segment"]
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
  "required": ["reactant_pdb"],
  "additionalProperties": false
};
