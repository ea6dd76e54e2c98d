// Generated from schemas/ by `npm run generate`. Do not edit.
// @ts-nocheck: Ajv's compiled code is plain JavaScript.
import type { Validator } from '../contract.js';
import type { GetCapabilitiesInput } from '../arguments.js';

"use strict";var compiled=(()=>{var d=(r,e)=>()=>{try{return e||r((e={exports:{}}).exports,e),e.exports}catch(p){throw e=0,p}};var c=d((P,n)=>{n.exports=s;n.exports.default=s;function s(r,{instancePath:e="",parentData:p,parentDataProperty:y,rootData:u=r,dynamicAnchors:f={}}={}){let t=null,i=0,o=s.evaluated;if(o.dynamicProps&&
(o.props=void 0),o.dynamicItems&&(o.items=void 0),r&&typeof r=="object"&&!Array.isArray(r))for(let a in r){let l={instancePath:e,schemaPath:"#/additionalProperties",keyword:"additionalProperties",params:{
additionalProperty:a}};t===null?t=[l]:t.push(l),i++}else{let a={instancePath:e,schemaPath:"#/type",keyword:"type",params:{type:"object"}};t===null?t=[a]:t.push(a),i++}return s.errors=t,i===0}s.evaluated=
{props:!0,dynamicProps:!1,dynamicItems:!1}});return c();})();

export const validateGetCapabilitiesInput: Validator<GetCapabilitiesInput> = compiled;

validateGetCapabilitiesInput.schema = {"type": "object", "properties": {}, "additionalProperties": false};
