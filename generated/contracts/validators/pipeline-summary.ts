// Generated from schemas/ by `npm run generate`. Do not edit.
// @ts-nocheck: Ajv's compiled code is plain JavaScript.
import type { Validator } from '../contract.js';
import type { PipelineSummary } from '../types.js';

"use strict";var compiled=(()=>{var C=(y,i)=>()=>{try{return i||y((i={exports:{}}).exports,i),i.exports}catch(D){throw i=0,D}};var G=C((M,z)=>{z.exports=k;z.exports.default=k;var f={type:"object",properties:{pipeline_mode:{type:"string"},rate_limiting_step:{anyOf:[{type:"object",properties:{segment:{type:"integer"},barrier_kcal:{
type:"number"},method:{type:"string"},mep_barrier_kcal:{type:["number","null"]}}},{type:"null"}]},overall_reaction_energy_kcal:{type:["number","null"]},overall_reaction_energy_method:{type:["string","\
null"]},pipeline_stop:{anyOf:[{type:"object",properties:{stage:{type:"string"},segment:{type:["integer","null"]},reason:{type:"string"}}},{type:"null"}]},post_segments:{type:"array",items:{type:"objec\
t",properties:{index:{type:"integer"},mep_barrier_kcal:{type:["number","null"]},tsopt:{type:"object",properties:{optimization_status:{type:["string","null"]},energy_hartree:{type:["number","null"]},saddle_validation:{
type:["string","null"]},n_imaginary_modes:{type:["integer","null"]},imaginary_frequencies_cm:{type:["array","null"],items:{type:"number"}},reaction_mode_frequency_cm:{type:["number","null"]}}},irc:{type:"\
object",properties:{forward_requested:{type:["boolean","null"]},n_frames_forward:{type:["integer","null"]},forward_integration_converged:{type:["boolean","null"]},forward_integration_stop_reason:{type:[
"string","null"]},backward_requested:{type:["boolean","null"]},n_frames_backward:{type:["integer","null"]},backward_integration_converged:{type:["boolean","null"]},backward_integration_stop_reason:{type:[
"string","null"]}}},endpoint_opt:{type:"object",properties:{reactant_converged:{type:["boolean","null"]},product_converged:{type:["boolean","null"]},connectivity_validated:{type:["boolean","null"]}}},
mlip:{type:"object",properties:{name:{type:"string"},labels:{type:"array",items:{type:"string"}},energies_kcal:{type:"array",items:{type:"number"}},energies_au:{type:"array",items:{type:"number"}},barrier_kcal:{
type:["number","null"]},delta_kcal:{type:["number","null"]}}},gibbs_mlip:{type:"object",properties:{name:{type:"string"},labels:{type:"array",items:{type:"string"}},energies_kcal:{type:"array",items:{
type:"number"}},energies_au:{type:"array",items:{type:"number"}},barrier_kcal:{type:["number","null"]},delta_kcal:{type:["number","null"]}}},dft:{type:"object",properties:{name:{type:"string"},labels:{
type:"array",items:{type:"string"}},energies_kcal:{type:"array",items:{type:"number"}},energies_au:{type:"array",items:{type:"number"}},barrier_kcal:{type:["number","null"]},delta_kcal:{type:["number",
"null"]}}},gibbs_dft_mlip:{type:"object",properties:{name:{type:"string"},labels:{type:"array",items:{type:"string"}},energies_kcal:{type:"array",items:{type:"number"}},energies_au:{type:"array",items:{
type:"number"}},barrier_kcal:{type:["number","null"]},delta_kcal:{type:["number","null"]}}}}}},resume_identity:{type:"object",properties:{inputs:{type:"array",items:{type:"object",properties:{path:{type:"\
string"},sha256:{type:"string"}}}},ref_pdb:{anyOf:[{type:"object",properties:{path:{type:"string"},sha256:{type:"string"}}},{type:"null"}]}}},n_images:{type:"integer"},n_segments:{type:"integer"},segments:{
type:"array",items:{type:"object",properties:{index:{type:"integer"},kind:{type:"string"},converged:{type:["boolean","null"]},barrier_kcal:{type:["number","null"]},delta_kcal:{type:["number","null"]},
bond_changes:{anyOf:[{type:"array",items:{type:"object",additionalProperties:{type:"array",items:{type:"string"}}}},{type:"array",items:{type:"string"}},{type:"string"}]}}}},energy_diagrams:{type:"arr\
ay",items:{type:"object",properties:{name:{type:"string"},labels:{type:"array",items:{type:"string"}},energies_kcal:{type:"array",items:{type:"number"}},energies_au:{type:"array",items:{type:"number"}},
barrier_kcal:{type:["number","null"]},delta_kcal:{type:["number","null"]}}}},stage_outcomes:{type:"array",items:{type:"object",properties:{item_id:{type:"string"},converged:{type:["boolean","null"]},usable:{
type:"boolean"},reason:{type:"string"}}}},schema_version:{type:"string"},pdb2reaction_version:{type:"string"},command:{type:"string"},run_id:{type:"string"},execution_status:{type:"string"},scientific_status:{
type:"string"},scientific_status_reasons:{type:"array",items:{type:"string"}},charge:{type:["integer","null"]},spin:{type:["integer","null"]},n_atoms:{type:["integer","null"]},mlip_backend:{type:["str\
ing","null"]},mlip_model:{type:["string","null"]},mlip_precision:{type:["string","null"]},primary_method_label:{type:["string","null"]},solvent:{type:["string","null"]},elapsed_seconds:{type:"number"},
environment:{type:"object"},files:{type:"object"},error:{type:"string"},error_type:{type:"string"},error_class_chain:{type:"array",items:{type:"string"}},error_module:{type:"string"},error_label:{type:"\
string"}},allOf:[{allOf:[{}]}]},q=Object.create(null);function k(y,{instancePath:i="",parentData:D,parentDataProperty:H,rootData:J=y,dynamicAnchors:K={}}={}){let e=null,p=0,w=k.evaluated;if(w.dynamicProps&&
(w.props=void 0),w.dynamicItems&&(w.items=void 0),y&&typeof y=="object"&&!Array.isArray(y)){if(y.pipeline_mode!==void 0&&typeof y.pipeline_mode!="string"){let n={instancePath:i+"/pipeline_mode",schemaPath:"\
#/properties/pipeline_mode/type",keyword:"type",params:{type:"string"}};e===null?e=[n]:e.push(n),p++}if(y.rate_limiting_step!==void 0){let n=y.rate_limiting_step,o=p,a=!1,l=p;if(n&&typeof n=="object"&&
!Array.isArray(n)){if(n.segment!==void 0){let t=n.segment;if(!(typeof t=="number"&&!(t%1)&&!isNaN(t)&&isFinite(t))){let s={instancePath:i+"/rate_limiting_step/segment",schemaPath:"#/properties/rate_li\
miting_step/anyOf/0/properties/segment/type",keyword:"type",params:{type:"integer"}};e===null?e=[s]:e.push(s),p++}}if(n.barrier_kcal!==void 0){let t=n.barrier_kcal;if(!(typeof t=="number"&&isFinite(t))){
let s={instancePath:i+"/rate_limiting_step/barrier_kcal",schemaPath:"#/properties/rate_limiting_step/anyOf/0/properties/barrier_kcal/type",keyword:"type",params:{type:"number"}};e===null?e=[s]:e.push(
s),p++}}if(n.method!==void 0&&typeof n.method!="string"){let t={instancePath:i+"/rate_limiting_step/method",schemaPath:"#/properties/rate_limiting_step/anyOf/0/properties/method/type",keyword:"type",params:{
type:"string"}};e===null?e=[t]:e.push(t),p++}if(n.mep_barrier_kcal!==void 0){let t=n.mep_barrier_kcal;if(!(typeof t=="number"&&isFinite(t))&&t!==null){let s={instancePath:i+"/rate_limiting_step/mep_ba\
rrier_kcal",schemaPath:"#/properties/rate_limiting_step/anyOf/0/properties/mep_barrier_kcal/type",keyword:"type",params:{type:f.properties.rate_limiting_step.anyOf[0].properties.mep_barrier_kcal.type}};
e===null?e=[s]:e.push(s),p++}}}else{let t={instancePath:i+"/rate_limiting_step",schemaPath:"#/properties/rate_limiting_step/anyOf/0/type",keyword:"type",params:{type:"object"}};e===null?e=[t]:e.push(t),
p++}var v=l===p;if(a=a||v,v){var P=Object.create(q);P.segment=!0,P.barrier_kcal=!0,P.method=!0,P.mep_barrier_kcal=!0}let r=p;if(n!==null){let t={instancePath:i+"/rate_limiting_step",schemaPath:"#/prop\
erties/rate_limiting_step/anyOf/1/type",keyword:"type",params:{type:"null"}};e===null?e=[t]:e.push(t),p++}var v=r===p;if(a=a||v,a)p=o,e!==null&&(o?e.length=o:e=null);else{let t={instancePath:i+"/rate_\
limiting_step",schemaPath:"#/properties/rate_limiting_step/anyOf",keyword:"anyOf",params:{}};e===null?e=[t]:e.push(t),p++}}if(y.overall_reaction_energy_kcal!==void 0){let n=y.overall_reaction_energy_kcal;
if(!(typeof n=="number"&&isFinite(n))&&n!==null){let o={instancePath:i+"/overall_reaction_energy_kcal",schemaPath:"#/properties/overall_reaction_energy_kcal/type",keyword:"type",params:{type:f.properties.
overall_reaction_energy_kcal.type}};e===null?e=[o]:e.push(o),p++}}if(y.overall_reaction_energy_method!==void 0){let n=y.overall_reaction_energy_method;if(typeof n!="string"&&n!==null){let o={instancePath:i+
"/overall_reaction_energy_method",schemaPath:"#/properties/overall_reaction_energy_method/type",keyword:"type",params:{type:f.properties.overall_reaction_energy_method.type}};e===null?e=[o]:e.push(o),
p++}}if(y.pipeline_stop!==void 0){let n=y.pipeline_stop,o=p,a=!1,l=p;if(n&&typeof n=="object"&&!Array.isArray(n)){if(n.stage!==void 0&&typeof n.stage!="string"){let t={instancePath:i+"/pipeline_stop/s\
tage",schemaPath:"#/properties/pipeline_stop/anyOf/0/properties/stage/type",keyword:"type",params:{type:"string"}};e===null?e=[t]:e.push(t),p++}if(n.segment!==void 0){let t=n.segment;if(!(typeof t=="n\
umber"&&!(t%1)&&!isNaN(t)&&isFinite(t))&&t!==null){let s={instancePath:i+"/pipeline_stop/segment",schemaPath:"#/properties/pipeline_stop/anyOf/0/properties/segment/type",keyword:"type",params:{type:f.
properties.pipeline_stop.anyOf[0].properties.segment.type}};e===null?e=[s]:e.push(s),p++}}if(n.reason!==void 0&&typeof n.reason!="string"){let t={instancePath:i+"/pipeline_stop/reason",schemaPath:"#/p\
roperties/pipeline_stop/anyOf/0/properties/reason/type",keyword:"type",params:{type:"string"}};e===null?e=[t]:e.push(t),p++}}else{let t={instancePath:i+"/pipeline_stop",schemaPath:"#/properties/pipeli\
ne_stop/anyOf/0/type",keyword:"type",params:{type:"object"}};e===null?e=[t]:e.push(t),p++}var A=l===p;if(a=a||A,A){var N=Object.create(q);N.stage=!0,N.segment=!0,N.reason=!0}let r=p;if(n!==null){let t={
instancePath:i+"/pipeline_stop",schemaPath:"#/properties/pipeline_stop/anyOf/1/type",keyword:"type",params:{type:"null"}};e===null?e=[t]:e.push(t),p++}var A=r===p;if(a=a||A,a)p=o,e!==null&&(o?e.length=
o:e=null);else{let t={instancePath:i+"/pipeline_stop",schemaPath:"#/properties/pipeline_stop/anyOf",keyword:"anyOf",params:{}};e===null?e=[t]:e.push(t),p++}}if(y.post_segments!==void 0){let n=y.post_segments;
if(Array.isArray(n)){let o=n.length;for(let a=0;a<o;a++){let l=n[a];if(l&&typeof l=="object"&&!Array.isArray(l)){if(l.index!==void 0){let r=l.index;if(!(typeof r=="number"&&!(r%1)&&!isNaN(r)&&isFinite(
r))){let t={instancePath:i+"/post_segments/"+a+"/index",schemaPath:"#/properties/post_segments/items/properties/index/type",keyword:"type",params:{type:"integer"}};e===null?e=[t]:e.push(t),p++}}if(l.mep_barrier_kcal!==
void 0){let r=l.mep_barrier_kcal;if(!(typeof r=="number"&&isFinite(r))&&r!==null){let t={instancePath:i+"/post_segments/"+a+"/mep_barrier_kcal",schemaPath:"#/properties/post_segments/items/properties/\
mep_barrier_kcal/type",keyword:"type",params:{type:f.properties.post_segments.items.properties.mep_barrier_kcal.type}};e===null?e=[t]:e.push(t),p++}}if(l.tsopt!==void 0){let r=l.tsopt;if(r&&typeof r==
"object"&&!Array.isArray(r)){if(r.optimization_status!==void 0){let t=r.optimization_status;if(typeof t!="string"&&t!==null){let s={instancePath:i+"/post_segments/"+a+"/tsopt/optimization_status",schemaPath:"\
#/properties/post_segments/items/properties/tsopt/properties/optimization_status/type",keyword:"type",params:{type:f.properties.post_segments.items.properties.tsopt.properties.optimization_status.type}};
e===null?e=[s]:e.push(s),p++}}if(r.energy_hartree!==void 0){let t=r.energy_hartree;if(!(typeof t=="number"&&isFinite(t))&&t!==null){let s={instancePath:i+"/post_segments/"+a+"/tsopt/energy_hartree",schemaPath:"\
#/properties/post_segments/items/properties/tsopt/properties/energy_hartree/type",keyword:"type",params:{type:f.properties.post_segments.items.properties.tsopt.properties.energy_hartree.type}};e===null?
e=[s]:e.push(s),p++}}if(r.saddle_validation!==void 0){let t=r.saddle_validation;if(typeof t!="string"&&t!==null){let s={instancePath:i+"/post_segments/"+a+"/tsopt/saddle_validation",schemaPath:"#/prop\
erties/post_segments/items/properties/tsopt/properties/saddle_validation/type",keyword:"type",params:{type:f.properties.post_segments.items.properties.tsopt.properties.saddle_validation.type}};e===null?
e=[s]:e.push(s),p++}}if(r.n_imaginary_modes!==void 0){let t=r.n_imaginary_modes;if(!(typeof t=="number"&&!(t%1)&&!isNaN(t)&&isFinite(t))&&t!==null){let s={instancePath:i+"/post_segments/"+a+"/tsopt/n_\
imaginary_modes",schemaPath:"#/properties/post_segments/items/properties/tsopt/properties/n_imaginary_modes/type",keyword:"type",params:{type:f.properties.post_segments.items.properties.tsopt.properties.
n_imaginary_modes.type}};e===null?e=[s]:e.push(s),p++}}if(r.imaginary_frequencies_cm!==void 0){let t=r.imaginary_frequencies_cm;if(!Array.isArray(t)&&t!==null){let s={instancePath:i+"/post_segments/"+
a+"/tsopt/imaginary_frequencies_cm",schemaPath:"#/properties/post_segments/items/properties/tsopt/properties/imaginary_frequencies_cm/type",keyword:"type",params:{type:f.properties.post_segments.items.
properties.tsopt.properties.imaginary_frequencies_cm.type}};e===null?e=[s]:e.push(s),p++}if(Array.isArray(t)){let s=t.length;for(let m=0;m<s;m++){let _=t[m];if(!(typeof _=="number"&&isFinite(_))){let c={
instancePath:i+"/post_segments/"+a+"/tsopt/imaginary_frequencies_cm/"+m,schemaPath:"#/properties/post_segments/items/properties/tsopt/properties/imaginary_frequencies_cm/items/type",keyword:"type",params:{
type:"number"}};e===null?e=[c]:e.push(c),p++}}}}if(r.reaction_mode_frequency_cm!==void 0){let t=r.reaction_mode_frequency_cm;if(!(typeof t=="number"&&isFinite(t))&&t!==null){let s={instancePath:i+"/po\
st_segments/"+a+"/tsopt/reaction_mode_frequency_cm",schemaPath:"#/properties/post_segments/items/properties/tsopt/properties/reaction_mode_frequency_cm/type",keyword:"type",params:{type:f.properties.post_segments.
items.properties.tsopt.properties.reaction_mode_frequency_cm.type}};e===null?e=[s]:e.push(s),p++}}}else{let t={instancePath:i+"/post_segments/"+a+"/tsopt",schemaPath:"#/properties/post_segments/items/\
properties/tsopt/type",keyword:"type",params:{type:"object"}};e===null?e=[t]:e.push(t),p++}}if(l.irc!==void 0){let r=l.irc;if(r&&typeof r=="object"&&!Array.isArray(r)){if(r.forward_requested!==void 0){
let t=r.forward_requested;if(typeof t!="boolean"&&t!==null){let s={instancePath:i+"/post_segments/"+a+"/irc/forward_requested",schemaPath:"#/properties/post_segments/items/properties/irc/properties/fo\
rward_requested/type",keyword:"type",params:{type:f.properties.post_segments.items.properties.irc.properties.forward_requested.type}};e===null?e=[s]:e.push(s),p++}}if(r.n_frames_forward!==void 0){let t=r.
n_frames_forward;if(!(typeof t=="number"&&!(t%1)&&!isNaN(t)&&isFinite(t))&&t!==null){let s={instancePath:i+"/post_segments/"+a+"/irc/n_frames_forward",schemaPath:"#/properties/post_segments/items/prop\
erties/irc/properties/n_frames_forward/type",keyword:"type",params:{type:f.properties.post_segments.items.properties.irc.properties.n_frames_forward.type}};e===null?e=[s]:e.push(s),p++}}if(r.forward_integration_converged!==
void 0){let t=r.forward_integration_converged;if(typeof t!="boolean"&&t!==null){let s={instancePath:i+"/post_segments/"+a+"/irc/forward_integration_converged",schemaPath:"#/properties/post_segments/it\
ems/properties/irc/properties/forward_integration_converged/type",keyword:"type",params:{type:f.properties.post_segments.items.properties.irc.properties.forward_integration_converged.type}};e===null?e=
[s]:e.push(s),p++}}if(r.forward_integration_stop_reason!==void 0){let t=r.forward_integration_stop_reason;if(typeof t!="string"&&t!==null){let s={instancePath:i+"/post_segments/"+a+"/irc/forward_integ\
ration_stop_reason",schemaPath:"#/properties/post_segments/items/properties/irc/properties/forward_integration_stop_reason/type",keyword:"type",params:{type:f.properties.post_segments.items.properties.
irc.properties.forward_integration_stop_reason.type}};e===null?e=[s]:e.push(s),p++}}if(r.backward_requested!==void 0){let t=r.backward_requested;if(typeof t!="boolean"&&t!==null){let s={instancePath:i+
"/post_segments/"+a+"/irc/backward_requested",schemaPath:"#/properties/post_segments/items/properties/irc/properties/backward_requested/type",keyword:"type",params:{type:f.properties.post_segments.items.
properties.irc.properties.backward_requested.type}};e===null?e=[s]:e.push(s),p++}}if(r.n_frames_backward!==void 0){let t=r.n_frames_backward;if(!(typeof t=="number"&&!(t%1)&&!isNaN(t)&&isFinite(t))&&t!==
null){let s={instancePath:i+"/post_segments/"+a+"/irc/n_frames_backward",schemaPath:"#/properties/post_segments/items/properties/irc/properties/n_frames_backward/type",keyword:"type",params:{type:f.properties.
post_segments.items.properties.irc.properties.n_frames_backward.type}};e===null?e=[s]:e.push(s),p++}}if(r.backward_integration_converged!==void 0){let t=r.backward_integration_converged;if(typeof t!="\
boolean"&&t!==null){let s={instancePath:i+"/post_segments/"+a+"/irc/backward_integration_converged",schemaPath:"#/properties/post_segments/items/properties/irc/properties/backward_integration_converge\
d/type",keyword:"type",params:{type:f.properties.post_segments.items.properties.irc.properties.backward_integration_converged.type}};e===null?e=[s]:e.push(s),p++}}if(r.backward_integration_stop_reason!==
void 0){let t=r.backward_integration_stop_reason;if(typeof t!="string"&&t!==null){let s={instancePath:i+"/post_segments/"+a+"/irc/backward_integration_stop_reason",schemaPath:"#/properties/post_segmen\
ts/items/properties/irc/properties/backward_integration_stop_reason/type",keyword:"type",params:{type:f.properties.post_segments.items.properties.irc.properties.backward_integration_stop_reason.type}};
e===null?e=[s]:e.push(s),p++}}}else{let t={instancePath:i+"/post_segments/"+a+"/irc",schemaPath:"#/properties/post_segments/items/properties/irc/type",keyword:"type",params:{type:"object"}};e===null?e=
[t]:e.push(t),p++}}if(l.endpoint_opt!==void 0){let r=l.endpoint_opt;if(r&&typeof r=="object"&&!Array.isArray(r)){if(r.reactant_converged!==void 0){let t=r.reactant_converged;if(typeof t!="boolean"&&t!==
null){let s={instancePath:i+"/post_segments/"+a+"/endpoint_opt/reactant_converged",schemaPath:"#/properties/post_segments/items/properties/endpoint_opt/properties/reactant_converged/type",keyword:"typ\
e",params:{type:f.properties.post_segments.items.properties.endpoint_opt.properties.reactant_converged.type}};e===null?e=[s]:e.push(s),p++}}if(r.product_converged!==void 0){let t=r.product_converged;if(typeof t!=
"boolean"&&t!==null){let s={instancePath:i+"/post_segments/"+a+"/endpoint_opt/product_converged",schemaPath:"#/properties/post_segments/items/properties/endpoint_opt/properties/product_converged/type",
keyword:"type",params:{type:f.properties.post_segments.items.properties.endpoint_opt.properties.product_converged.type}};e===null?e=[s]:e.push(s),p++}}if(r.connectivity_validated!==void 0){let t=r.connectivity_validated;
if(typeof t!="boolean"&&t!==null){let s={instancePath:i+"/post_segments/"+a+"/endpoint_opt/connectivity_validated",schemaPath:"#/properties/post_segments/items/properties/endpoint_opt/properties/conne\
ctivity_validated/type",keyword:"type",params:{type:f.properties.post_segments.items.properties.endpoint_opt.properties.connectivity_validated.type}};e===null?e=[s]:e.push(s),p++}}}else{let t={instancePath:i+
"/post_segments/"+a+"/endpoint_opt",schemaPath:"#/properties/post_segments/items/properties/endpoint_opt/type",keyword:"type",params:{type:"object"}};e===null?e=[t]:e.push(t),p++}}if(l.mlip!==void 0){
let r=l.mlip;if(r&&typeof r=="object"&&!Array.isArray(r)){if(r.name!==void 0&&typeof r.name!="string"){let t={instancePath:i+"/post_segments/"+a+"/mlip/name",schemaPath:"#/properties/post_segments/ite\
ms/properties/mlip/properties/name/type",keyword:"type",params:{type:"string"}};e===null?e=[t]:e.push(t),p++}if(r.labels!==void 0){let t=r.labels;if(Array.isArray(t)){let s=t.length;for(let m=0;m<s;m++)
if(typeof t[m]!="string"){let _={instancePath:i+"/post_segments/"+a+"/mlip/labels/"+m,schemaPath:"#/properties/post_segments/items/properties/mlip/properties/labels/items/type",keyword:"type",params:{
type:"string"}};e===null?e=[_]:e.push(_),p++}}else{let s={instancePath:i+"/post_segments/"+a+"/mlip/labels",schemaPath:"#/properties/post_segments/items/properties/mlip/properties/labels/type",keyword:"\
type",params:{type:"array"}};e===null?e=[s]:e.push(s),p++}}if(r.energies_kcal!==void 0){let t=r.energies_kcal;if(Array.isArray(t)){let s=t.length;for(let m=0;m<s;m++){let _=t[m];if(!(typeof _=="number"&&
isFinite(_))){let c={instancePath:i+"/post_segments/"+a+"/mlip/energies_kcal/"+m,schemaPath:"#/properties/post_segments/items/properties/mlip/properties/energies_kcal/items/type",keyword:"type",params:{
type:"number"}};e===null?e=[c]:e.push(c),p++}}}else{let s={instancePath:i+"/post_segments/"+a+"/mlip/energies_kcal",schemaPath:"#/properties/post_segments/items/properties/mlip/properties/energies_kca\
l/type",keyword:"type",params:{type:"array"}};e===null?e=[s]:e.push(s),p++}}if(r.energies_au!==void 0){let t=r.energies_au;if(Array.isArray(t)){let s=t.length;for(let m=0;m<s;m++){let _=t[m];if(!(typeof _==
"number"&&isFinite(_))){let c={instancePath:i+"/post_segments/"+a+"/mlip/energies_au/"+m,schemaPath:"#/properties/post_segments/items/properties/mlip/properties/energies_au/items/type",keyword:"type",
params:{type:"number"}};e===null?e=[c]:e.push(c),p++}}}else{let s={instancePath:i+"/post_segments/"+a+"/mlip/energies_au",schemaPath:"#/properties/post_segments/items/properties/mlip/properties/energi\
es_au/type",keyword:"type",params:{type:"array"}};e===null?e=[s]:e.push(s),p++}}if(r.barrier_kcal!==void 0){let t=r.barrier_kcal;if(!(typeof t=="number"&&isFinite(t))&&t!==null){let s={instancePath:i+
"/post_segments/"+a+"/mlip/barrier_kcal",schemaPath:"#/properties/post_segments/items/properties/mlip/properties/barrier_kcal/type",keyword:"type",params:{type:f.properties.post_segments.items.properties.
mlip.properties.barrier_kcal.type}};e===null?e=[s]:e.push(s),p++}}if(r.delta_kcal!==void 0){let t=r.delta_kcal;if(!(typeof t=="number"&&isFinite(t))&&t!==null){let s={instancePath:i+"/post_segments/"+
a+"/mlip/delta_kcal",schemaPath:"#/properties/post_segments/items/properties/mlip/properties/delta_kcal/type",keyword:"type",params:{type:f.properties.post_segments.items.properties.mlip.properties.delta_kcal.
type}};e===null?e=[s]:e.push(s),p++}}}else{let t={instancePath:i+"/post_segments/"+a+"/mlip",schemaPath:"#/properties/post_segments/items/properties/mlip/type",keyword:"type",params:{type:"object"}};e===
null?e=[t]:e.push(t),p++}}if(l.gibbs_mlip!==void 0){let r=l.gibbs_mlip;if(r&&typeof r=="object"&&!Array.isArray(r)){if(r.name!==void 0&&typeof r.name!="string"){let t={instancePath:i+"/post_segments/"+
a+"/gibbs_mlip/name",schemaPath:"#/properties/post_segments/items/properties/gibbs_mlip/properties/name/type",keyword:"type",params:{type:"string"}};e===null?e=[t]:e.push(t),p++}if(r.labels!==void 0){
let t=r.labels;if(Array.isArray(t)){let s=t.length;for(let m=0;m<s;m++)if(typeof t[m]!="string"){let _={instancePath:i+"/post_segments/"+a+"/gibbs_mlip/labels/"+m,schemaPath:"#/properties/post_segment\
s/items/properties/gibbs_mlip/properties/labels/items/type",keyword:"type",params:{type:"string"}};e===null?e=[_]:e.push(_),p++}}else{let s={instancePath:i+"/post_segments/"+a+"/gibbs_mlip/labels",schemaPath:"\
#/properties/post_segments/items/properties/gibbs_mlip/properties/labels/type",keyword:"type",params:{type:"array"}};e===null?e=[s]:e.push(s),p++}}if(r.energies_kcal!==void 0){let t=r.energies_kcal;if(Array.
isArray(t)){let s=t.length;for(let m=0;m<s;m++){let _=t[m];if(!(typeof _=="number"&&isFinite(_))){let c={instancePath:i+"/post_segments/"+a+"/gibbs_mlip/energies_kcal/"+m,schemaPath:"#/properties/post\
_segments/items/properties/gibbs_mlip/properties/energies_kcal/items/type",keyword:"type",params:{type:"number"}};e===null?e=[c]:e.push(c),p++}}}else{let s={instancePath:i+"/post_segments/"+a+"/gibbs_\
mlip/energies_kcal",schemaPath:"#/properties/post_segments/items/properties/gibbs_mlip/properties/energies_kcal/type",keyword:"type",params:{type:"array"}};e===null?e=[s]:e.push(s),p++}}if(r.energies_au!==
void 0){let t=r.energies_au;if(Array.isArray(t)){let s=t.length;for(let m=0;m<s;m++){let _=t[m];if(!(typeof _=="number"&&isFinite(_))){let c={instancePath:i+"/post_segments/"+a+"/gibbs_mlip/energies_a\
u/"+m,schemaPath:"#/properties/post_segments/items/properties/gibbs_mlip/properties/energies_au/items/type",keyword:"type",params:{type:"number"}};e===null?e=[c]:e.push(c),p++}}}else{let s={instancePath:i+
"/post_segments/"+a+"/gibbs_mlip/energies_au",schemaPath:"#/properties/post_segments/items/properties/gibbs_mlip/properties/energies_au/type",keyword:"type",params:{type:"array"}};e===null?e=[s]:e.push(
s),p++}}if(r.barrier_kcal!==void 0){let t=r.barrier_kcal;if(!(typeof t=="number"&&isFinite(t))&&t!==null){let s={instancePath:i+"/post_segments/"+a+"/gibbs_mlip/barrier_kcal",schemaPath:"#/properties/\
post_segments/items/properties/gibbs_mlip/properties/barrier_kcal/type",keyword:"type",params:{type:f.properties.post_segments.items.properties.gibbs_mlip.properties.barrier_kcal.type}};e===null?e=[s]:
e.push(s),p++}}if(r.delta_kcal!==void 0){let t=r.delta_kcal;if(!(typeof t=="number"&&isFinite(t))&&t!==null){let s={instancePath:i+"/post_segments/"+a+"/gibbs_mlip/delta_kcal",schemaPath:"#/properties\
/post_segments/items/properties/gibbs_mlip/properties/delta_kcal/type",keyword:"type",params:{type:f.properties.post_segments.items.properties.gibbs_mlip.properties.delta_kcal.type}};e===null?e=[s]:e.
push(s),p++}}}else{let t={instancePath:i+"/post_segments/"+a+"/gibbs_mlip",schemaPath:"#/properties/post_segments/items/properties/gibbs_mlip/type",keyword:"type",params:{type:"object"}};e===null?e=[t]:
e.push(t),p++}}if(l.dft!==void 0){let r=l.dft;if(r&&typeof r=="object"&&!Array.isArray(r)){if(r.name!==void 0&&typeof r.name!="string"){let t={instancePath:i+"/post_segments/"+a+"/dft/name",schemaPath:"\
#/properties/post_segments/items/properties/dft/properties/name/type",keyword:"type",params:{type:"string"}};e===null?e=[t]:e.push(t),p++}if(r.labels!==void 0){let t=r.labels;if(Array.isArray(t)){let s=t.
length;for(let m=0;m<s;m++)if(typeof t[m]!="string"){let _={instancePath:i+"/post_segments/"+a+"/dft/labels/"+m,schemaPath:"#/properties/post_segments/items/properties/dft/properties/labels/items/type",
keyword:"type",params:{type:"string"}};e===null?e=[_]:e.push(_),p++}}else{let s={instancePath:i+"/post_segments/"+a+"/dft/labels",schemaPath:"#/properties/post_segments/items/properties/dft/properties\
/labels/type",keyword:"type",params:{type:"array"}};e===null?e=[s]:e.push(s),p++}}if(r.energies_kcal!==void 0){let t=r.energies_kcal;if(Array.isArray(t)){let s=t.length;for(let m=0;m<s;m++){let _=t[m];
if(!(typeof _=="number"&&isFinite(_))){let c={instancePath:i+"/post_segments/"+a+"/dft/energies_kcal/"+m,schemaPath:"#/properties/post_segments/items/properties/dft/properties/energies_kcal/items/type",
keyword:"type",params:{type:"number"}};e===null?e=[c]:e.push(c),p++}}}else{let s={instancePath:i+"/post_segments/"+a+"/dft/energies_kcal",schemaPath:"#/properties/post_segments/items/properties/dft/pr\
operties/energies_kcal/type",keyword:"type",params:{type:"array"}};e===null?e=[s]:e.push(s),p++}}if(r.energies_au!==void 0){let t=r.energies_au;if(Array.isArray(t)){let s=t.length;for(let m=0;m<s;m++){
let _=t[m];if(!(typeof _=="number"&&isFinite(_))){let c={instancePath:i+"/post_segments/"+a+"/dft/energies_au/"+m,schemaPath:"#/properties/post_segments/items/properties/dft/properties/energies_au/ite\
ms/type",keyword:"type",params:{type:"number"}};e===null?e=[c]:e.push(c),p++}}}else{let s={instancePath:i+"/post_segments/"+a+"/dft/energies_au",schemaPath:"#/properties/post_segments/items/properties\
/dft/properties/energies_au/type",keyword:"type",params:{type:"array"}};e===null?e=[s]:e.push(s),p++}}if(r.barrier_kcal!==void 0){let t=r.barrier_kcal;if(!(typeof t=="number"&&isFinite(t))&&t!==null){
let s={instancePath:i+"/post_segments/"+a+"/dft/barrier_kcal",schemaPath:"#/properties/post_segments/items/properties/dft/properties/barrier_kcal/type",keyword:"type",params:{type:f.properties.post_segments.
items.properties.dft.properties.barrier_kcal.type}};e===null?e=[s]:e.push(s),p++}}if(r.delta_kcal!==void 0){let t=r.delta_kcal;if(!(typeof t=="number"&&isFinite(t))&&t!==null){let s={instancePath:i+"/\
post_segments/"+a+"/dft/delta_kcal",schemaPath:"#/properties/post_segments/items/properties/dft/properties/delta_kcal/type",keyword:"type",params:{type:f.properties.post_segments.items.properties.dft.
properties.delta_kcal.type}};e===null?e=[s]:e.push(s),p++}}}else{let t={instancePath:i+"/post_segments/"+a+"/dft",schemaPath:"#/properties/post_segments/items/properties/dft/type",keyword:"type",params:{
type:"object"}};e===null?e=[t]:e.push(t),p++}}if(l.gibbs_dft_mlip!==void 0){let r=l.gibbs_dft_mlip;if(r&&typeof r=="object"&&!Array.isArray(r)){if(r.name!==void 0&&typeof r.name!="string"){let t={instancePath:i+
"/post_segments/"+a+"/gibbs_dft_mlip/name",schemaPath:"#/properties/post_segments/items/properties/gibbs_dft_mlip/properties/name/type",keyword:"type",params:{type:"string"}};e===null?e=[t]:e.push(t),
p++}if(r.labels!==void 0){let t=r.labels;if(Array.isArray(t)){let s=t.length;for(let m=0;m<s;m++)if(typeof t[m]!="string"){let _={instancePath:i+"/post_segments/"+a+"/gibbs_dft_mlip/labels/"+m,schemaPath:"\
#/properties/post_segments/items/properties/gibbs_dft_mlip/properties/labels/items/type",keyword:"type",params:{type:"string"}};e===null?e=[_]:e.push(_),p++}}else{let s={instancePath:i+"/post_segments\
/"+a+"/gibbs_dft_mlip/labels",schemaPath:"#/properties/post_segments/items/properties/gibbs_dft_mlip/properties/labels/type",keyword:"type",params:{type:"array"}};e===null?e=[s]:e.push(s),p++}}if(r.energies_kcal!==
void 0){let t=r.energies_kcal;if(Array.isArray(t)){let s=t.length;for(let m=0;m<s;m++){let _=t[m];if(!(typeof _=="number"&&isFinite(_))){let c={instancePath:i+"/post_segments/"+a+"/gibbs_dft_mlip/ener\
gies_kcal/"+m,schemaPath:"#/properties/post_segments/items/properties/gibbs_dft_mlip/properties/energies_kcal/items/type",keyword:"type",params:{type:"number"}};e===null?e=[c]:e.push(c),p++}}}else{let s={
instancePath:i+"/post_segments/"+a+"/gibbs_dft_mlip/energies_kcal",schemaPath:"#/properties/post_segments/items/properties/gibbs_dft_mlip/properties/energies_kcal/type",keyword:"type",params:{type:"ar\
ray"}};e===null?e=[s]:e.push(s),p++}}if(r.energies_au!==void 0){let t=r.energies_au;if(Array.isArray(t)){let s=t.length;for(let m=0;m<s;m++){let _=t[m];if(!(typeof _=="number"&&isFinite(_))){let c={instancePath:i+
"/post_segments/"+a+"/gibbs_dft_mlip/energies_au/"+m,schemaPath:"#/properties/post_segments/items/properties/gibbs_dft_mlip/properties/energies_au/items/type",keyword:"type",params:{type:"number"}};e===
null?e=[c]:e.push(c),p++}}}else{let s={instancePath:i+"/post_segments/"+a+"/gibbs_dft_mlip/energies_au",schemaPath:"#/properties/post_segments/items/properties/gibbs_dft_mlip/properties/energies_au/ty\
pe",keyword:"type",params:{type:"array"}};e===null?e=[s]:e.push(s),p++}}if(r.barrier_kcal!==void 0){let t=r.barrier_kcal;if(!(typeof t=="number"&&isFinite(t))&&t!==null){let s={instancePath:i+"/post_s\
egments/"+a+"/gibbs_dft_mlip/barrier_kcal",schemaPath:"#/properties/post_segments/items/properties/gibbs_dft_mlip/properties/barrier_kcal/type",keyword:"type",params:{type:f.properties.post_segments.items.
properties.gibbs_dft_mlip.properties.barrier_kcal.type}};e===null?e=[s]:e.push(s),p++}}if(r.delta_kcal!==void 0){let t=r.delta_kcal;if(!(typeof t=="number"&&isFinite(t))&&t!==null){let s={instancePath:i+
"/post_segments/"+a+"/gibbs_dft_mlip/delta_kcal",schemaPath:"#/properties/post_segments/items/properties/gibbs_dft_mlip/properties/delta_kcal/type",keyword:"type",params:{type:f.properties.post_segments.
items.properties.gibbs_dft_mlip.properties.delta_kcal.type}};e===null?e=[s]:e.push(s),p++}}}else{let t={instancePath:i+"/post_segments/"+a+"/gibbs_dft_mlip",schemaPath:"#/properties/post_segments/item\
s/properties/gibbs_dft_mlip/type",keyword:"type",params:{type:"object"}};e===null?e=[t]:e.push(t),p++}}}else{let r={instancePath:i+"/post_segments/"+a,schemaPath:"#/properties/post_segments/items/type",
keyword:"type",params:{type:"object"}};e===null?e=[r]:e.push(r),p++}}}else{let o={instancePath:i+"/post_segments",schemaPath:"#/properties/post_segments/type",keyword:"type",params:{type:"array"}};e===
null?e=[o]:e.push(o),p++}}if(y.resume_identity!==void 0){let n=y.resume_identity;if(n&&typeof n=="object"&&!Array.isArray(n)){if(n.inputs!==void 0){let o=n.inputs;if(Array.isArray(o)){let a=o.length;for(let l=0;l<
a;l++){let r=o[l];if(r&&typeof r=="object"&&!Array.isArray(r)){if(r.path!==void 0&&typeof r.path!="string"){let t={instancePath:i+"/resume_identity/inputs/"+l+"/path",schemaPath:"#/properties/resume_i\
dentity/properties/inputs/items/properties/path/type",keyword:"type",params:{type:"string"}};e===null?e=[t]:e.push(t),p++}if(r.sha256!==void 0&&typeof r.sha256!="string"){let t={instancePath:i+"/resum\
e_identity/inputs/"+l+"/sha256",schemaPath:"#/properties/resume_identity/properties/inputs/items/properties/sha256/type",keyword:"type",params:{type:"string"}};e===null?e=[t]:e.push(t),p++}}else{let t={
instancePath:i+"/resume_identity/inputs/"+l,schemaPath:"#/properties/resume_identity/properties/inputs/items/type",keyword:"type",params:{type:"object"}};e===null?e=[t]:e.push(t),p++}}}else{let a={instancePath:i+
"/resume_identity/inputs",schemaPath:"#/properties/resume_identity/properties/inputs/type",keyword:"type",params:{type:"array"}};e===null?e=[a]:e.push(a),p++}}if(n.ref_pdb!==void 0){let o=n.ref_pdb,a=p,
l=!1,r=p;if(o&&typeof o=="object"&&!Array.isArray(o)){if(o.path!==void 0&&typeof o.path!="string"){let s={instancePath:i+"/resume_identity/ref_pdb/path",schemaPath:"#/properties/resume_identity/proper\
ties/ref_pdb/anyOf/0/properties/path/type",keyword:"type",params:{type:"string"}};e===null?e=[s]:e.push(s),p++}if(o.sha256!==void 0&&typeof o.sha256!="string"){let s={instancePath:i+"/resume_identity/\
ref_pdb/sha256",schemaPath:"#/properties/resume_identity/properties/ref_pdb/anyOf/0/properties/sha256/type",keyword:"type",params:{type:"string"}};e===null?e=[s]:e.push(s),p++}}else{let s={instancePath:i+
"/resume_identity/ref_pdb",schemaPath:"#/properties/resume_identity/properties/ref_pdb/anyOf/0/type",keyword:"type",params:{type:"object"}};e===null?e=[s]:e.push(s),p++}var j=r===p;if(l=l||j,j){var I=Object.
create(q);I.path=!0,I.sha256=!0}let t=p;if(o!==null){let s={instancePath:i+"/resume_identity/ref_pdb",schemaPath:"#/properties/resume_identity/properties/ref_pdb/anyOf/1/type",keyword:"type",params:{type:"\
null"}};e===null?e=[s]:e.push(s),p++}var j=t===p;if(l=l||j,l)p=a,e!==null&&(a?e.length=a:e=null);else{let s={instancePath:i+"/resume_identity/ref_pdb",schemaPath:"#/properties/resume_identity/properti\
es/ref_pdb/anyOf",keyword:"anyOf",params:{}};e===null?e=[s]:e.push(s),p++}}}else{let o={instancePath:i+"/resume_identity",schemaPath:"#/properties/resume_identity/type",keyword:"type",params:{type:"ob\
ject"}};e===null?e=[o]:e.push(o),p++}}if(y.n_images!==void 0){let n=y.n_images;if(!(typeof n=="number"&&!(n%1)&&!isNaN(n)&&isFinite(n))){let o={instancePath:i+"/n_images",schemaPath:"#/properties/n_im\
ages/type",keyword:"type",params:{type:"integer"}};e===null?e=[o]:e.push(o),p++}}if(y.n_segments!==void 0){let n=y.n_segments;if(!(typeof n=="number"&&!(n%1)&&!isNaN(n)&&isFinite(n))){let o={instancePath:i+
"/n_segments",schemaPath:"#/properties/n_segments/type",keyword:"type",params:{type:"integer"}};e===null?e=[o]:e.push(o),p++}}if(y.segments!==void 0){let n=y.segments;if(Array.isArray(n)){let o=n.length;
for(let a=0;a<o;a++){let l=n[a];if(l&&typeof l=="object"&&!Array.isArray(l)){if(l.index!==void 0){let r=l.index;if(!(typeof r=="number"&&!(r%1)&&!isNaN(r)&&isFinite(r))){let t={instancePath:i+"/segmen\
ts/"+a+"/index",schemaPath:"#/properties/segments/items/properties/index/type",keyword:"type",params:{type:"integer"}};e===null?e=[t]:e.push(t),p++}}if(l.kind!==void 0&&typeof l.kind!="string"){let r={
instancePath:i+"/segments/"+a+"/kind",schemaPath:"#/properties/segments/items/properties/kind/type",keyword:"type",params:{type:"string"}};e===null?e=[r]:e.push(r),p++}if(l.converged!==void 0){let r=l.
converged;if(typeof r!="boolean"&&r!==null){let t={instancePath:i+"/segments/"+a+"/converged",schemaPath:"#/properties/segments/items/properties/converged/type",keyword:"type",params:{type:f.properties.
segments.items.properties.converged.type}};e===null?e=[t]:e.push(t),p++}}if(l.barrier_kcal!==void 0){let r=l.barrier_kcal;if(!(typeof r=="number"&&isFinite(r))&&r!==null){let t={instancePath:i+"/segme\
nts/"+a+"/barrier_kcal",schemaPath:"#/properties/segments/items/properties/barrier_kcal/type",keyword:"type",params:{type:f.properties.segments.items.properties.barrier_kcal.type}};e===null?e=[t]:e.push(
t),p++}}if(l.delta_kcal!==void 0){let r=l.delta_kcal;if(!(typeof r=="number"&&isFinite(r))&&r!==null){let t={instancePath:i+"/segments/"+a+"/delta_kcal",schemaPath:"#/properties/segments/items/propert\
ies/delta_kcal/type",keyword:"type",params:{type:f.properties.segments.items.properties.delta_kcal.type}};e===null?e=[t]:e.push(t),p++}}if(l.bond_changes!==void 0){let r=l.bond_changes,t=p,s=!1,m=p;if(Array.
isArray(r)){let d=r.length;for(let u=0;u<d;u++){let g=r[u];if(g&&typeof g=="object"&&!Array.isArray(g))for(let b in g){let x=g[b];if(Array.isArray(x)){let O=x.length;for(let F=0;F<O;F++)if(typeof x[F]!=
"string"){let B={instancePath:i+"/segments/"+a+"/bond_changes/"+u+"/"+b.replace(/~/g,"~0").replace(/\//g,"~1")+"/"+F,schemaPath:"#/properties/segments/items/properties/bond_changes/anyOf/0/items/addit\
ionalProperties/items/type",keyword:"type",params:{type:"string"}};e===null?e=[B]:e.push(B),p++}}else{let O={instancePath:i+"/segments/"+a+"/bond_changes/"+u+"/"+b.replace(/~/g,"~0").replace(/\//g,"~1"),
schemaPath:"#/properties/segments/items/properties/bond_changes/anyOf/0/items/additionalProperties/type",keyword:"type",params:{type:"array"}};e===null?e=[O]:e.push(O),p++}}else{let b={instancePath:i+
"/segments/"+a+"/bond_changes/"+u,schemaPath:"#/properties/segments/items/properties/bond_changes/anyOf/0/items/type",keyword:"type",params:{type:"object"}};e===null?e=[b]:e.push(b),p++}}}else{let d={
instancePath:i+"/segments/"+a+"/bond_changes",schemaPath:"#/properties/segments/items/properties/bond_changes/anyOf/0/type",keyword:"type",params:{type:"array"}};e===null?e=[d]:e.push(d),p++}var h=m===
p;if(s=s||h,h)var E=!0;let _=p;if(Array.isArray(r)){let d=r.length;for(let u=0;u<d;u++)if(typeof r[u]!="string"){let g={instancePath:i+"/segments/"+a+"/bond_changes/"+u,schemaPath:"#/properties/segmen\
ts/items/properties/bond_changes/anyOf/1/items/type",keyword:"type",params:{type:"string"}};e===null?e=[g]:e.push(g),p++}}else{let d={instancePath:i+"/segments/"+a+"/bond_changes",schemaPath:"#/proper\
ties/segments/items/properties/bond_changes/anyOf/1/type",keyword:"type",params:{type:"array"}};e===null?e=[d]:e.push(d),p++}var h=_===p;s=s||h,h&&E!==!0&&(E=!0);let c=p;if(typeof r!="string"){let d={
instancePath:i+"/segments/"+a+"/bond_changes",schemaPath:"#/properties/segments/items/properties/bond_changes/anyOf/2/type",keyword:"type",params:{type:"string"}};e===null?e=[d]:e.push(d),p++}var h=c===
p;if(s=s||h,s)p=t,e!==null&&(t?e.length=t:e=null);else{let d={instancePath:i+"/segments/"+a+"/bond_changes",schemaPath:"#/properties/segments/items/properties/bond_changes/anyOf",keyword:"anyOf",params:{}};
e===null?e=[d]:e.push(d),p++}}}else{let r={instancePath:i+"/segments/"+a,schemaPath:"#/properties/segments/items/type",keyword:"type",params:{type:"object"}};e===null?e=[r]:e.push(r),p++}}}else{let o={
instancePath:i+"/segments",schemaPath:"#/properties/segments/type",keyword:"type",params:{type:"array"}};e===null?e=[o]:e.push(o),p++}}if(y.energy_diagrams!==void 0){let n=y.energy_diagrams;if(Array.isArray(
n)){let o=n.length;for(let a=0;a<o;a++){let l=n[a];if(l&&typeof l=="object"&&!Array.isArray(l)){if(l.name!==void 0&&typeof l.name!="string"){let r={instancePath:i+"/energy_diagrams/"+a+"/name",schemaPath:"\
#/properties/energy_diagrams/items/properties/name/type",keyword:"type",params:{type:"string"}};e===null?e=[r]:e.push(r),p++}if(l.labels!==void 0){let r=l.labels;if(Array.isArray(r)){let t=r.length;for(let s=0;s<
t;s++)if(typeof r[s]!="string"){let m={instancePath:i+"/energy_diagrams/"+a+"/labels/"+s,schemaPath:"#/properties/energy_diagrams/items/properties/labels/items/type",keyword:"type",params:{type:"strin\
g"}};e===null?e=[m]:e.push(m),p++}}else{let t={instancePath:i+"/energy_diagrams/"+a+"/labels",schemaPath:"#/properties/energy_diagrams/items/properties/labels/type",keyword:"type",params:{type:"array"}};
e===null?e=[t]:e.push(t),p++}}if(l.energies_kcal!==void 0){let r=l.energies_kcal;if(Array.isArray(r)){let t=r.length;for(let s=0;s<t;s++){let m=r[s];if(!(typeof m=="number"&&isFinite(m))){let _={instancePath:i+
"/energy_diagrams/"+a+"/energies_kcal/"+s,schemaPath:"#/properties/energy_diagrams/items/properties/energies_kcal/items/type",keyword:"type",params:{type:"number"}};e===null?e=[_]:e.push(_),p++}}}else{
let t={instancePath:i+"/energy_diagrams/"+a+"/energies_kcal",schemaPath:"#/properties/energy_diagrams/items/properties/energies_kcal/type",keyword:"type",params:{type:"array"}};e===null?e=[t]:e.push(t),
p++}}if(l.energies_au!==void 0){let r=l.energies_au;if(Array.isArray(r)){let t=r.length;for(let s=0;s<t;s++){let m=r[s];if(!(typeof m=="number"&&isFinite(m))){let _={instancePath:i+"/energy_diagrams/"+
a+"/energies_au/"+s,schemaPath:"#/properties/energy_diagrams/items/properties/energies_au/items/type",keyword:"type",params:{type:"number"}};e===null?e=[_]:e.push(_),p++}}}else{let t={instancePath:i+"\
/energy_diagrams/"+a+"/energies_au",schemaPath:"#/properties/energy_diagrams/items/properties/energies_au/type",keyword:"type",params:{type:"array"}};e===null?e=[t]:e.push(t),p++}}if(l.barrier_kcal!==
void 0){let r=l.barrier_kcal;if(!(typeof r=="number"&&isFinite(r))&&r!==null){let t={instancePath:i+"/energy_diagrams/"+a+"/barrier_kcal",schemaPath:"#/properties/energy_diagrams/items/properties/barr\
ier_kcal/type",keyword:"type",params:{type:f.properties.energy_diagrams.items.properties.barrier_kcal.type}};e===null?e=[t]:e.push(t),p++}}if(l.delta_kcal!==void 0){let r=l.delta_kcal;if(!(typeof r=="\
number"&&isFinite(r))&&r!==null){let t={instancePath:i+"/energy_diagrams/"+a+"/delta_kcal",schemaPath:"#/properties/energy_diagrams/items/properties/delta_kcal/type",keyword:"type",params:{type:f.properties.
energy_diagrams.items.properties.delta_kcal.type}};e===null?e=[t]:e.push(t),p++}}}else{let r={instancePath:i+"/energy_diagrams/"+a,schemaPath:"#/properties/energy_diagrams/items/type",keyword:"type",params:{
type:"object"}};e===null?e=[r]:e.push(r),p++}}}else{let o={instancePath:i+"/energy_diagrams",schemaPath:"#/properties/energy_diagrams/type",keyword:"type",params:{type:"array"}};e===null?e=[o]:e.push(
o),p++}}if(y.stage_outcomes!==void 0){let n=y.stage_outcomes;if(Array.isArray(n)){let o=n.length;for(let a=0;a<o;a++){let l=n[a];if(l&&typeof l=="object"&&!Array.isArray(l)){if(l.item_id!==void 0&&typeof l.
item_id!="string"){let r={instancePath:i+"/stage_outcomes/"+a+"/item_id",schemaPath:"#/properties/stage_outcomes/items/properties/item_id/type",keyword:"type",params:{type:"string"}};e===null?e=[r]:e.
push(r),p++}if(l.converged!==void 0){let r=l.converged;if(typeof r!="boolean"&&r!==null){let t={instancePath:i+"/stage_outcomes/"+a+"/converged",schemaPath:"#/properties/stage_outcomes/items/propertie\
s/converged/type",keyword:"type",params:{type:f.properties.stage_outcomes.items.properties.converged.type}};e===null?e=[t]:e.push(t),p++}}if(l.usable!==void 0&&typeof l.usable!="boolean"){let r={instancePath:i+
"/stage_outcomes/"+a+"/usable",schemaPath:"#/properties/stage_outcomes/items/properties/usable/type",keyword:"type",params:{type:"boolean"}};e===null?e=[r]:e.push(r),p++}if(l.reason!==void 0&&typeof l.
reason!="string"){let r={instancePath:i+"/stage_outcomes/"+a+"/reason",schemaPath:"#/properties/stage_outcomes/items/properties/reason/type",keyword:"type",params:{type:"string"}};e===null?e=[r]:e.push(
r),p++}}else{let r={instancePath:i+"/stage_outcomes/"+a,schemaPath:"#/properties/stage_outcomes/items/type",keyword:"type",params:{type:"object"}};e===null?e=[r]:e.push(r),p++}}}else{let o={instancePath:i+
"/stage_outcomes",schemaPath:"#/properties/stage_outcomes/type",keyword:"type",params:{type:"array"}};e===null?e=[o]:e.push(o),p++}}if(y.schema_version!==void 0&&typeof y.schema_version!="string"){let n={
instancePath:i+"/schema_version",schemaPath:"#/properties/schema_version/type",keyword:"type",params:{type:"string"}};e===null?e=[n]:e.push(n),p++}if(y.pdb2reaction_version!==void 0&&typeof y.pdb2reaction_version!=
"string"){let n={instancePath:i+"/pdb2reaction_version",schemaPath:"#/properties/pdb2reaction_version/type",keyword:"type",params:{type:"string"}};e===null?e=[n]:e.push(n),p++}if(y.command!==void 0&&typeof y.
command!="string"){let n={instancePath:i+"/command",schemaPath:"#/properties/command/type",keyword:"type",params:{type:"string"}};e===null?e=[n]:e.push(n),p++}if(y.run_id!==void 0&&typeof y.run_id!="s\
tring"){let n={instancePath:i+"/run_id",schemaPath:"#/properties/run_id/type",keyword:"type",params:{type:"string"}};e===null?e=[n]:e.push(n),p++}if(y.execution_status!==void 0&&typeof y.execution_status!=
"string"){let n={instancePath:i+"/execution_status",schemaPath:"#/properties/execution_status/type",keyword:"type",params:{type:"string"}};e===null?e=[n]:e.push(n),p++}if(y.scientific_status!==void 0&&
typeof y.scientific_status!="string"){let n={instancePath:i+"/scientific_status",schemaPath:"#/properties/scientific_status/type",keyword:"type",params:{type:"string"}};e===null?e=[n]:e.push(n),p++}if(y.
scientific_status_reasons!==void 0){let n=y.scientific_status_reasons;if(Array.isArray(n)){let o=n.length;for(let a=0;a<o;a++)if(typeof n[a]!="string"){let l={instancePath:i+"/scientific_status_reason\
s/"+a,schemaPath:"#/properties/scientific_status_reasons/items/type",keyword:"type",params:{type:"string"}};e===null?e=[l]:e.push(l),p++}}else{let o={instancePath:i+"/scientific_status_reasons",schemaPath:"\
#/properties/scientific_status_reasons/type",keyword:"type",params:{type:"array"}};e===null?e=[o]:e.push(o),p++}}if(y.charge!==void 0){let n=y.charge;if(!(typeof n=="number"&&!(n%1)&&!isNaN(n)&&isFinite(
n))&&n!==null){let o={instancePath:i+"/charge",schemaPath:"#/properties/charge/type",keyword:"type",params:{type:f.properties.charge.type}};e===null?e=[o]:e.push(o),p++}}if(y.spin!==void 0){let n=y.spin;
if(!(typeof n=="number"&&!(n%1)&&!isNaN(n)&&isFinite(n))&&n!==null){let o={instancePath:i+"/spin",schemaPath:"#/properties/spin/type",keyword:"type",params:{type:f.properties.spin.type}};e===null?e=[o]:
e.push(o),p++}}if(y.n_atoms!==void 0){let n=y.n_atoms;if(!(typeof n=="number"&&!(n%1)&&!isNaN(n)&&isFinite(n))&&n!==null){let o={instancePath:i+"/n_atoms",schemaPath:"#/properties/n_atoms/type",keyword:"\
type",params:{type:f.properties.n_atoms.type}};e===null?e=[o]:e.push(o),p++}}if(y.mlip_backend!==void 0){let n=y.mlip_backend;if(typeof n!="string"&&n!==null){let o={instancePath:i+"/mlip_backend",schemaPath:"\
#/properties/mlip_backend/type",keyword:"type",params:{type:f.properties.mlip_backend.type}};e===null?e=[o]:e.push(o),p++}}if(y.mlip_model!==void 0){let n=y.mlip_model;if(typeof n!="string"&&n!==null){
let o={instancePath:i+"/mlip_model",schemaPath:"#/properties/mlip_model/type",keyword:"type",params:{type:f.properties.mlip_model.type}};e===null?e=[o]:e.push(o),p++}}if(y.mlip_precision!==void 0){let n=y.
mlip_precision;if(typeof n!="string"&&n!==null){let o={instancePath:i+"/mlip_precision",schemaPath:"#/properties/mlip_precision/type",keyword:"type",params:{type:f.properties.mlip_precision.type}};e===
null?e=[o]:e.push(o),p++}}if(y.primary_method_label!==void 0){let n=y.primary_method_label;if(typeof n!="string"&&n!==null){let o={instancePath:i+"/primary_method_label",schemaPath:"#/properties/prima\
ry_method_label/type",keyword:"type",params:{type:f.properties.primary_method_label.type}};e===null?e=[o]:e.push(o),p++}}if(y.solvent!==void 0){let n=y.solvent;if(typeof n!="string"&&n!==null){let o={
instancePath:i+"/solvent",schemaPath:"#/properties/solvent/type",keyword:"type",params:{type:f.properties.solvent.type}};e===null?e=[o]:e.push(o),p++}}if(y.elapsed_seconds!==void 0){let n=y.elapsed_seconds;
if(!(typeof n=="number"&&isFinite(n))){let o={instancePath:i+"/elapsed_seconds",schemaPath:"#/properties/elapsed_seconds/type",keyword:"type",params:{type:"number"}};e===null?e=[o]:e.push(o),p++}}if(y.
environment!==void 0){let n=y.environment;if(!(n&&typeof n=="object"&&!Array.isArray(n))){let o={instancePath:i+"/environment",schemaPath:"#/properties/environment/type",keyword:"type",params:{type:"o\
bject"}};e===null?e=[o]:e.push(o),p++}}if(y.files!==void 0){let n=y.files;if(!(n&&typeof n=="object"&&!Array.isArray(n))){let o={instancePath:i+"/files",schemaPath:"#/properties/files/type",keyword:"t\
ype",params:{type:"object"}};e===null?e=[o]:e.push(o),p++}}if(y.error!==void 0&&typeof y.error!="string"){let n={instancePath:i+"/error",schemaPath:"#/properties/error/type",keyword:"type",params:{type:"\
string"}};e===null?e=[n]:e.push(n),p++}if(y.error_type!==void 0&&typeof y.error_type!="string"){let n={instancePath:i+"/error_type",schemaPath:"#/properties/error_type/type",keyword:"type",params:{type:"\
string"}};e===null?e=[n]:e.push(n),p++}if(y.error_class_chain!==void 0){let n=y.error_class_chain;if(Array.isArray(n)){let o=n.length;for(let a=0;a<o;a++)if(typeof n[a]!="string"){let l={instancePath:i+
"/error_class_chain/"+a,schemaPath:"#/properties/error_class_chain/items/type",keyword:"type",params:{type:"string"}};e===null?e=[l]:e.push(l),p++}}else{let o={instancePath:i+"/error_class_chain",schemaPath:"\
#/properties/error_class_chain/type",keyword:"type",params:{type:"array"}};e===null?e=[o]:e.push(o),p++}}if(y.error_module!==void 0&&typeof y.error_module!="string"){let n={instancePath:i+"/error_modu\
le",schemaPath:"#/properties/error_module/type",keyword:"type",params:{type:"string"}};e===null?e=[n]:e.push(n),p++}if(y.error_label!==void 0&&typeof y.error_label!="string"){let n={instancePath:i+"/e\
rror_label",schemaPath:"#/properties/error_label/type",keyword:"type",params:{type:"string"}};e===null?e=[n]:e.push(n),p++}}else{let n={instancePath:i,schemaPath:"#/type",keyword:"type",params:{type:"\
object"}};e===null?e=[n]:e.push(n),p++}return k.errors=e,p===0}k.evaluated=Object.assign({dynamicProps:!1,dynamicItems:!1},{props:Object.assign(Object.create(q),{pipeline_mode:!0,rate_limiting_step:!0,
overall_reaction_energy_kcal:!0,overall_reaction_energy_method:!0,pipeline_stop:!0,post_segments:!0,resume_identity:!0,n_images:!0,n_segments:!0,segments:!0,energy_diagrams:!0,stage_outcomes:!0,schema_version:!0,
pdb2reaction_version:!0,command:!0,run_id:!0,execution_status:!0,scientific_status:!0,scientific_status_reasons:!0,charge:!0,spin:!0,n_atoms:!0,mlip_backend:!0,mlip_model:!0,mlip_precision:!0,primary_method_label:!0,
solvent:!0,elapsed_seconds:!0,environment:!0,files:!0,error:!0,error_type:!0,error_class_chain:!0,error_module:!0,error_label:!0})})});return G();})();

export const validatePipelineSummary: Validator<PipelineSummary> = compiled;

validatePipelineSummary.schema = {
  "description": "Summary of all.",
  "type": "object",
  "properties": {
    "pipeline_mode": {"type": "string", "description": "path-opt, path-search or tsopt-only."},
    "rate_limiting_step": {
      "anyOf": [
        {
          "description": "The highest barrier, from the best stage that worked.",
          "type": "object",
          "properties": {
            "segment": {"type": "integer", "description": "Its segment."},
            "barrier_kcal": {"type": "number", "description": "The barrier in kcal/mol."},
            "method": {
              "type": "string",
              "description": "MEP, MLIP, MLIP_Gibbs, DFT or DFT//MLIP_Gibbs."
            },
            "mep_barrier_kcal": {
              "type": ["number", "null"],
              "description": "The string's own barrier, in kcal/mol."
            }
          }
        },
        {"type": "null"}
      ],
      "description": "The highest barrier."
    },
    "overall_reaction_energy_kcal": {
      "type": ["number", "null"],
      "description": "Product above reactant, in kcal/mol."
    },
    "overall_reaction_energy_method": {
      "type": ["string", "null"],
      "description": "The stage that it comes from."
    },
    "pipeline_stop": {
      "anyOf": [
        {
          "description": "An early end.",
          "type": "object",
          "properties": {
            "stage": {"type": "string", "description": "The stage not reached."},
            "segment": {"type": ["integer", "null"], "description": "The segment concerned."},
            "reason": {"type": "string", "description": "The cause."}
          }
        },
        {"type": "null"}
      ],
      "description": "Where the pipeline gave up."
    },
    "post_segments": {
      "type": "array",
      "items": {
        "description": "What followed the path for one segment.",
        "type": "object",
        "properties": {
          "index": {"type": "integer", "description": "The segment, from 1."},
          "mep_barrier_kcal": {
            "type": ["number", "null"],
            "description": "The string's barrier, in kcal/mol."
          },
          "tsopt": {
            "description": "The saddle search.",
            "type": "object",
            "properties": {
              "optimization_status": {
                "type": ["string", "null"],
                "description": "converged, not_converged or stalled."
              },
              "energy_hartree": {
                "type": ["number", "null"],
                "description": "Energy of the last geometry."
              },
              "saddle_validation": {
                "type": ["string", "null"],
                "description": "first_order, higher_order, no_imaginary or unavailable."
              },
              "n_imaginary_modes": {
                "type": ["integer", "null"],
                "description": "Imaginary modes; null if unconverged."
              },
              "imaginary_frequencies_cm": {
                "type": ["array", "null"],
                "items": {"type": "number"},
                "description": "Their wavenumbers in cm-1, negative."
              },
              "reaction_mode_frequency_cm": {
                "type": ["number", "null"],
                "description": "The mode taken as the reaction's, in cm-1."
              }
            }
          },
          "irc": {
            "description": "The IRC.",
            "type": "object",
            "properties": {
              "forward_requested": {
                "type": ["boolean", "null"],
                "description": "Whether the forward branch was asked for."
              },
              "n_frames_forward": {"type": ["integer", "null"], "description": "Its frames."},
              "forward_integration_converged": {
                "type": ["boolean", "null"],
                "description": "Whether it met its end criterion."
              },
              "forward_integration_stop_reason": {
                "type": ["string", "null"],
                "description": "Why it stopped otherwise."
              },
              "backward_requested": {
                "type": ["boolean", "null"],
                "description": "Whether the backward branch was asked for."
              },
              "n_frames_backward": {"type": ["integer", "null"], "description": "Its frames."},
              "backward_integration_converged": {
                "type": ["boolean", "null"],
                "description": "Whether it met its end criterion."
              },
              "backward_integration_stop_reason": {
                "type": ["string", "null"],
                "description": "Why it stopped otherwise."
              }
            }
          },
          "endpoint_opt": {
            "description": "The relaxation of its ends.",
            "type": "object",
            "properties": {
              "reactant_converged": {
                "type": ["boolean", "null"],
                "description": "Whether the reactant converged."
              },
              "product_converged": {
                "type": ["boolean", "null"],
                "description": "Whether the product converged."
              },
              "connectivity_validated": {
                "type": ["boolean", "null"],
                "description": "Whether their bonds match the ends of the path."
              }
            }
          },
          "mlip": {
            "description": "Electronic energies on the potential.",
            "type": "object",
            "properties": {
              "name": {"type": "string", "description": "Which energies these are."},
              "labels": {
                "type": "array",
                "items": {"type": "string"},
                "description": "Names of the levels."
              },
              "energies_kcal": {
                "type": "array",
                "items": {"type": "number"},
                "description": "Relative to the first, in kcal/mol."
              },
              "energies_au": {
                "type": "array",
                "items": {"type": "number"},
                "description": "Absolute, in hartree."
              },
              "barrier_kcal": {
                "type": ["number", "null"],
                "description": "Saddle above reactant, in kcal/mol."
              },
              "delta_kcal": {
                "type": ["number", "null"],
                "description": "Product above reactant, in kcal/mol."
              }
            }
          },
          "gibbs_mlip": {
            "description": "Gibbs energies on the potential.",
            "type": "object",
            "properties": {
              "name": {"type": "string", "description": "Which energies these are."},
              "labels": {
                "type": "array",
                "items": {"type": "string"},
                "description": "Names of the levels."
              },
              "energies_kcal": {
                "type": "array",
                "items": {"type": "number"},
                "description": "Relative to the first, in kcal/mol."
              },
              "energies_au": {
                "type": "array",
                "items": {"type": "number"},
                "description": "Absolute, in hartree."
              },
              "barrier_kcal": {
                "type": ["number", "null"],
                "description": "Saddle above reactant, in kcal/mol."
              },
              "delta_kcal": {
                "type": ["number", "null"],
                "description": "Product above reactant, in kcal/mol."
              }
            }
          },
          "dft": {
            "description": "DFT single points.",
            "type": "object",
            "properties": {
              "name": {"type": "string", "description": "Which energies these are."},
              "labels": {
                "type": "array",
                "items": {"type": "string"},
                "description": "Names of the levels."
              },
              "energies_kcal": {
                "type": "array",
                "items": {"type": "number"},
                "description": "Relative to the first, in kcal/mol."
              },
              "energies_au": {
                "type": "array",
                "items": {"type": "number"},
                "description": "Absolute, in hartree."
              },
              "barrier_kcal": {
                "type": ["number", "null"],
                "description": "Saddle above reactant, in kcal/mol."
              },
              "delta_kcal": {
                "type": ["number", "null"],
                "description": "Product above reactant, in kcal/mol."
              }
            }
          },
          "gibbs_dft_mlip": {
            "description": "DFT energies with the potential's thermal corrections.",
            "type": "object",
            "properties": {
              "name": {"type": "string", "description": "Which energies these are."},
              "labels": {
                "type": "array",
                "items": {"type": "string"},
                "description": "Names of the levels."
              },
              "energies_kcal": {
                "type": "array",
                "items": {"type": "number"},
                "description": "Relative to the first, in kcal/mol."
              },
              "energies_au": {
                "type": "array",
                "items": {"type": "number"},
                "description": "Absolute, in hartree."
              },
              "barrier_kcal": {
                "type": ["number", "null"],
                "description": "Saddle above reactant, in kcal/mol."
              },
              "delta_kcal": {
                "type": ["number", "null"],
                "description": "Product above reactant, in kcal/mol."
              }
            }
          }
        }
      },
      "description": "Saddle, IRC and energies of each reactive segment."
    },
    "resume_identity": {
      "description": "What a resumed run must repeat.",
      "type": "object",
      "properties": {
        "inputs": {
          "type": "array",
          "items": {
            "description": "One input file.",
            "type": "object",
            "properties": {
              "path": {"type": "string", "description": "Where the engine read it."},
              "sha256": {"type": "string", "description": "Digest of its bytes."}
            }
          },
          "description": "The structures."
        },
        "ref_pdb": {
          "anyOf": [
            {
              "description": "One input file.",
              "type": "object",
              "properties": {
                "path": {"type": "string", "description": "Where the engine read it."},
                "sha256": {"type": "string", "description": "Digest of its bytes."}
              }
            },
            {"type": "null"}
          ],
          "description": "The reference PDB."
        }
      }
    },
    "n_images": {"type": "integer", "description": "Images of the joined path."},
    "n_segments": {"type": "integer", "description": "Its segments."},
    "segments": {
      "type": "array",
      "items": {
        "description": "One step of a path.",
        "type": "object",
        "properties": {
          "index": {"type": "integer", "description": "Position, from 1."},
          "kind": {"type": "string", "description": "seg, bridge, kink or tsopt."},
          "converged": {
            "type": ["boolean", "null"],
            "description": "Whether its string converged."
          },
          "barrier_kcal": {
            "type": ["number", "null"],
            "description": "Highest image above its start, in kcal/mol."
          },
          "delta_kcal": {
            "type": ["number", "null"],
            "description": "Its end above its start, in kcal/mol."
          },
          "bond_changes": {
            "description": "Bonds formed and broken, as lists of text under a heading; or one sentence.",
            "anyOf": [
              {
                "type": "array",
                "items": {
                  "type": "object",
                  "additionalProperties": {"type": "array", "items": {"type": "string"}}
                }
              },
              {"type": "array", "items": {"type": "string"}},
              {"type": "string"}
            ]
          }
        }
      },
      "description": "The segments in order."
    },
    "energy_diagrams": {
      "type": "array",
      "items": {
        "description": "Energy levels in order.",
        "type": "object",
        "properties": {
          "name": {"type": "string", "description": "Which energies these are."},
          "labels": {
            "type": "array",
            "items": {"type": "string"},
            "description": "Names of the levels."
          },
          "energies_kcal": {
            "type": "array",
            "items": {"type": "number"},
            "description": "Relative to the first, in kcal/mol."
          },
          "energies_au": {
            "type": "array",
            "items": {"type": "number"},
            "description": "Absolute, in hartree."
          },
          "barrier_kcal": {
            "type": ["number", "null"],
            "description": "Saddle above reactant, in kcal/mol."
          },
          "delta_kcal": {
            "type": ["number", "null"],
            "description": "Product above reactant, in kcal/mol."
          }
        }
      },
      "description": "Levels to draw."
    },
    "stage_outcomes": {
      "type": "array",
      "items": {
        "description": "One required piece of work.",
        "type": "object",
        "properties": {
          "item_id": {"type": "string", "description": "Its name."},
          "converged": {"type": ["boolean", "null"], "description": "Whether it converged."},
          "usable": {"type": "boolean", "description": "Whether its result counts."},
          "reason": {"type": "string", "description": "ok, or what went wrong."}
        }
      },
      "description": "The pieces of work."
    },
    "schema_version": {"type": "string", "description": "The engine's result schema."},
    "pdb2reaction_version": {"type": "string", "description": "Version of the engine."},
    "command": {
      "type": "string",
      "description": "The subcommand; for all and path-search, the command line."
    },
    "run_id": {"type": "string", "description": "The run that wrote this summary."},
    "execution_status": {"type": "string", "description": "completed or failed."},
    "scientific_status": {"type": "string", "description": "success, partial or failed."},
    "scientific_status_reasons": {
      "type": "array",
      "items": {"type": "string"},
      "description": "Why it is not success."
    },
    "charge": {"type": ["integer", "null"], "description": "Total charge used."},
    "spin": {"type": ["integer", "null"], "description": "Multiplicity used, 2S+1."},
    "n_atoms": {"type": ["integer", "null"], "description": "Atoms computed."},
    "mlip_backend": {
      "type": ["string", "null"],
      "description": "Back end; custom for a calculator file, xtb included."
    },
    "mlip_model": {
      "type": ["string", "null"],
      "description": "Model, calculator file or DFT method."
    },
    "mlip_precision": {"type": ["string", "null"], "description": "Precision of an MLIP."},
    "primary_method_label": {
      "type": ["string", "null"],
      "description": "MLIP or DFT; the engine calls any calculator file MLIP."
    },
    "solvent": {"type": ["string", "null"], "description": "Implicit solvent, or none."},
    "elapsed_seconds": {"type": "number", "description": "Run time in seconds."},
    "environment": {"type": "object", "description": "Device, processor and memory."},
    "files": {"type": "object", "description": "Output files, relative to the output folder."},
    "error": {"type": "string", "description": "Message of the exception that ended the run."},
    "error_type": {"type": "string", "description": "Its class."},
    "error_class_chain": {
      "type": "array",
      "items": {"type": "string"},
      "description": "Its class and base classes."
    },
    "error_module": {"type": "string", "description": "The module that defines the class."},
    "error_label": {"type": "string", "description": "The stage that raised it."}
  },
  "x-validator": true,
  "x-wire": "opaque",
  "allOf": [{"x-wire": "opaque", "allOf": [{"x-wire": "opaque"}]}]
};
