// Generated from schemas/ by `npm run generate`. Do not edit.
// @ts-nocheck: Ajv's compiled code is plain JavaScript.
import type { Validator } from '../contract.js';
import type { ExtractSummary } from '../types.js';

"use strict";var compiled=(()=>{var _=(t,i)=>()=>{try{return i||t((i={exports:{}}).exports,i),i.exports}catch(c){throw i=0,c}};var m=_((b,u)=>{u.exports=a;u.exports.default=a;var l={type:"object",properties:{total_charge:{type:"number"},n_atoms_extracted:{type:"integer"},n_link_hydrogens:{type:"integer"},unknown_residue_charges:{
type:"object",additionalProperties:{type:"number"}},schema_version:{type:"string"},pdb2reaction_version:{type:"string"},command:{type:"string"},run_id:{type:"string"},execution_status:{type:"string"},
scientific_status:{type:"string"},scientific_status_reasons:{type:"array",items:{type:"string"}},charge:{type:["integer","null"]},spin:{type:["integer","null"]},n_atoms:{type:["integer","null"]},mlip_backend:{
type:["string","null"]},mlip_model:{type:["string","null"]},mlip_precision:{type:["string","null"]},primary_method_label:{type:["string","null"]},solvent:{type:["string","null"]},elapsed_seconds:{type:"\
number"},environment:{type:"object"},files:{type:"object"},error:{type:"string"},error_type:{type:"string"},error_class_chain:{type:"array",items:{type:"string"}},error_module:{type:"string"},error_label:{
type:"string"}},required:["total_charge","n_link_hydrogens","unknown_residue_charges"],allOf:[{}]},f=Object.create(null);function a(t,{instancePath:i="",parentData:c,parentDataProperty:d,rootData:h=t,
dynamicAnchors:g={}}={}){let r=null,n=0,y=a.evaluated;if(y.dynamicProps&&(y.props=void 0),y.dynamicItems&&(y.items=void 0),t&&typeof t=="object"&&!Array.isArray(t)){if(t.total_charge===void 0){let e={
instancePath:i,schemaPath:"#/required",keyword:"required",params:{missingProperty:"total_charge"}};r===null?r=[e]:r.push(e),n++}if(t.n_link_hydrogens===void 0){let e={instancePath:i,schemaPath:"#/requ\
ired",keyword:"required",params:{missingProperty:"n_link_hydrogens"}};r===null?r=[e]:r.push(e),n++}if(t.unknown_residue_charges===void 0){let e={instancePath:i,schemaPath:"#/required",keyword:"require\
d",params:{missingProperty:"unknown_residue_charges"}};r===null?r=[e]:r.push(e),n++}if(t.total_charge!==void 0){let e=t.total_charge;if(!(typeof e=="number"&&isFinite(e))){let s={instancePath:i+"/tota\
l_charge",schemaPath:"#/properties/total_charge/type",keyword:"type",params:{type:"number"}};r===null?r=[s]:r.push(s),n++}}if(t.n_atoms_extracted!==void 0){let e=t.n_atoms_extracted;if(!(typeof e=="nu\
mber"&&!(e%1)&&!isNaN(e)&&isFinite(e))){let s={instancePath:i+"/n_atoms_extracted",schemaPath:"#/properties/n_atoms_extracted/type",keyword:"type",params:{type:"integer"}};r===null?r=[s]:r.push(s),n++}}
if(t.n_link_hydrogens!==void 0){let e=t.n_link_hydrogens;if(!(typeof e=="number"&&!(e%1)&&!isNaN(e)&&isFinite(e))){let s={instancePath:i+"/n_link_hydrogens",schemaPath:"#/properties/n_link_hydrogens/t\
ype",keyword:"type",params:{type:"integer"}};r===null?r=[s]:r.push(s),n++}}if(t.unknown_residue_charges!==void 0){let e=t.unknown_residue_charges;if(e&&typeof e=="object"&&!Array.isArray(e))for(let s in e){
let p=e[s];if(!(typeof p=="number"&&isFinite(p))){let o={instancePath:i+"/unknown_residue_charges/"+s.replace(/~/g,"~0").replace(/\//g,"~1"),schemaPath:"#/properties/unknown_residue_charges/additional\
Properties/type",keyword:"type",params:{type:"number"}};r===null?r=[o]:r.push(o),n++}}else{let s={instancePath:i+"/unknown_residue_charges",schemaPath:"#/properties/unknown_residue_charges/type",keyword:"\
type",params:{type:"object"}};r===null?r=[s]:r.push(s),n++}}if(t.schema_version!==void 0&&typeof t.schema_version!="string"){let e={instancePath:i+"/schema_version",schemaPath:"#/properties/schema_ver\
sion/type",keyword:"type",params:{type:"string"}};r===null?r=[e]:r.push(e),n++}if(t.pdb2reaction_version!==void 0&&typeof t.pdb2reaction_version!="string"){let e={instancePath:i+"/pdb2reaction_version",
schemaPath:"#/properties/pdb2reaction_version/type",keyword:"type",params:{type:"string"}};r===null?r=[e]:r.push(e),n++}if(t.command!==void 0&&typeof t.command!="string"){let e={instancePath:i+"/comma\
nd",schemaPath:"#/properties/command/type",keyword:"type",params:{type:"string"}};r===null?r=[e]:r.push(e),n++}if(t.run_id!==void 0&&typeof t.run_id!="string"){let e={instancePath:i+"/run_id",schemaPath:"\
#/properties/run_id/type",keyword:"type",params:{type:"string"}};r===null?r=[e]:r.push(e),n++}if(t.execution_status!==void 0&&typeof t.execution_status!="string"){let e={instancePath:i+"/execution_sta\
tus",schemaPath:"#/properties/execution_status/type",keyword:"type",params:{type:"string"}};r===null?r=[e]:r.push(e),n++}if(t.scientific_status!==void 0&&typeof t.scientific_status!="string"){let e={instancePath:i+
"/scientific_status",schemaPath:"#/properties/scientific_status/type",keyword:"type",params:{type:"string"}};r===null?r=[e]:r.push(e),n++}if(t.scientific_status_reasons!==void 0){let e=t.scientific_status_reasons;
if(Array.isArray(e)){let s=e.length;for(let p=0;p<s;p++)if(typeof e[p]!="string"){let o={instancePath:i+"/scientific_status_reasons/"+p,schemaPath:"#/properties/scientific_status_reasons/items/type",keyword:"\
type",params:{type:"string"}};r===null?r=[o]:r.push(o),n++}}else{let s={instancePath:i+"/scientific_status_reasons",schemaPath:"#/properties/scientific_status_reasons/type",keyword:"type",params:{type:"\
array"}};r===null?r=[s]:r.push(s),n++}}if(t.charge!==void 0){let e=t.charge;if(!(typeof e=="number"&&!(e%1)&&!isNaN(e)&&isFinite(e))&&e!==null){let s={instancePath:i+"/charge",schemaPath:"#/properties\
/charge/type",keyword:"type",params:{type:l.properties.charge.type}};r===null?r=[s]:r.push(s),n++}}if(t.spin!==void 0){let e=t.spin;if(!(typeof e=="number"&&!(e%1)&&!isNaN(e)&&isFinite(e))&&e!==null){
let s={instancePath:i+"/spin",schemaPath:"#/properties/spin/type",keyword:"type",params:{type:l.properties.spin.type}};r===null?r=[s]:r.push(s),n++}}if(t.n_atoms!==void 0){let e=t.n_atoms;if(!(typeof e==
"number"&&!(e%1)&&!isNaN(e)&&isFinite(e))&&e!==null){let s={instancePath:i+"/n_atoms",schemaPath:"#/properties/n_atoms/type",keyword:"type",params:{type:l.properties.n_atoms.type}};r===null?r=[s]:r.push(
s),n++}}if(t.mlip_backend!==void 0){let e=t.mlip_backend;if(typeof e!="string"&&e!==null){let s={instancePath:i+"/mlip_backend",schemaPath:"#/properties/mlip_backend/type",keyword:"type",params:{type:l.
properties.mlip_backend.type}};r===null?r=[s]:r.push(s),n++}}if(t.mlip_model!==void 0){let e=t.mlip_model;if(typeof e!="string"&&e!==null){let s={instancePath:i+"/mlip_model",schemaPath:"#/properties/\
mlip_model/type",keyword:"type",params:{type:l.properties.mlip_model.type}};r===null?r=[s]:r.push(s),n++}}if(t.mlip_precision!==void 0){let e=t.mlip_precision;if(typeof e!="string"&&e!==null){let s={instancePath:i+
"/mlip_precision",schemaPath:"#/properties/mlip_precision/type",keyword:"type",params:{type:l.properties.mlip_precision.type}};r===null?r=[s]:r.push(s),n++}}if(t.primary_method_label!==void 0){let e=t.
primary_method_label;if(typeof e!="string"&&e!==null){let s={instancePath:i+"/primary_method_label",schemaPath:"#/properties/primary_method_label/type",keyword:"type",params:{type:l.properties.primary_method_label.
type}};r===null?r=[s]:r.push(s),n++}}if(t.solvent!==void 0){let e=t.solvent;if(typeof e!="string"&&e!==null){let s={instancePath:i+"/solvent",schemaPath:"#/properties/solvent/type",keyword:"type",params:{
type:l.properties.solvent.type}};r===null?r=[s]:r.push(s),n++}}if(t.elapsed_seconds!==void 0){let e=t.elapsed_seconds;if(!(typeof e=="number"&&isFinite(e))){let s={instancePath:i+"/elapsed_seconds",schemaPath:"\
#/properties/elapsed_seconds/type",keyword:"type",params:{type:"number"}};r===null?r=[s]:r.push(s),n++}}if(t.environment!==void 0){let e=t.environment;if(!(e&&typeof e=="object"&&!Array.isArray(e))){let s={
instancePath:i+"/environment",schemaPath:"#/properties/environment/type",keyword:"type",params:{type:"object"}};r===null?r=[s]:r.push(s),n++}}if(t.files!==void 0){let e=t.files;if(!(e&&typeof e=="obje\
ct"&&!Array.isArray(e))){let s={instancePath:i+"/files",schemaPath:"#/properties/files/type",keyword:"type",params:{type:"object"}};r===null?r=[s]:r.push(s),n++}}if(t.error!==void 0&&typeof t.error!="\
string"){let e={instancePath:i+"/error",schemaPath:"#/properties/error/type",keyword:"type",params:{type:"string"}};r===null?r=[e]:r.push(e),n++}if(t.error_type!==void 0&&typeof t.error_type!="string"){
let e={instancePath:i+"/error_type",schemaPath:"#/properties/error_type/type",keyword:"type",params:{type:"string"}};r===null?r=[e]:r.push(e),n++}if(t.error_class_chain!==void 0){let e=t.error_class_chain;
if(Array.isArray(e)){let s=e.length;for(let p=0;p<s;p++)if(typeof e[p]!="string"){let o={instancePath:i+"/error_class_chain/"+p,schemaPath:"#/properties/error_class_chain/items/type",keyword:"type",params:{
type:"string"}};r===null?r=[o]:r.push(o),n++}}else{let s={instancePath:i+"/error_class_chain",schemaPath:"#/properties/error_class_chain/type",keyword:"type",params:{type:"array"}};r===null?r=[s]:r.push(
s),n++}}if(t.error_module!==void 0&&typeof t.error_module!="string"){let e={instancePath:i+"/error_module",schemaPath:"#/properties/error_module/type",keyword:"type",params:{type:"string"}};r===null?r=
[e]:r.push(e),n++}if(t.error_label!==void 0&&typeof t.error_label!="string"){let e={instancePath:i+"/error_label",schemaPath:"#/properties/error_label/type",keyword:"type",params:{type:"string"}};r===
null?r=[e]:r.push(e),n++}}else{let e={instancePath:i,schemaPath:"#/type",keyword:"type",params:{type:"object"}};r===null?r=[e]:r.push(e),n++}return a.errors=r,n===0}a.evaluated=Object.assign({dynamicProps:!1,
dynamicItems:!1},{props:Object.assign(Object.create(f),{total_charge:!0,n_atoms_extracted:!0,n_link_hydrogens:!0,unknown_residue_charges:!0,schema_version:!0,pdb2reaction_version:!0,command:!0,run_id:!0,
execution_status:!0,scientific_status:!0,scientific_status_reasons:!0,charge:!0,spin:!0,n_atoms:!0,mlip_backend:!0,mlip_model:!0,mlip_precision:!0,primary_method_label:!0,solvent:!0,elapsed_seconds:!0,
environment:!0,files:!0,error:!0,error_type:!0,error_class_chain:!0,error_module:!0,error_label:!0})})});return m();})();

export const validateExtractSummary: Validator<ExtractSummary> = compiled;

validateExtractSummary.schema = {
  "description": "Summary of extract.",
  "type": "object",
  "properties": {
    "total_charge": {"type": "number", "description": "Charge of the cluster."},
    "n_atoms_extracted": {"type": "integer", "description": "Atoms kept, without link hydrogens."},
    "n_link_hydrogens": {"type": "integer", "description": "Hydrogens that cap the cut bonds."},
    "unknown_residue_charges": {
      "type": "object",
      "additionalProperties": {"type": "number"},
      "description": "Charge taken for each ligand name."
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
  "required": ["total_charge", "n_link_hydrogens", "unknown_residue_charges"],
  "x-validator": true,
  "allOf": [{"x-wire": "opaque"}]
};
