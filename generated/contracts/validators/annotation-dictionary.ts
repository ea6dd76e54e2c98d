// Generated from schemas/ by `npm run generate`. Do not edit.
// @ts-nocheck: Ajv's compiled code is plain JavaScript.
import type { Validator } from '../contract.js';
import type { AnnotationDictionary } from '../types.js';

"use strict";var compiled=(()=>{var v=(u,n)=>()=>{try{return n||u((n={exports:{}}).exports,n),n.exports}catch(g){throw n=0,g}};var A=v(b=>{"use strict";Object.defineProperty(b,"__esModule",{value:!0});function j(u){let n=u.length,g=0,P=0,_;for(;P<n;)g++,_=u.charCodeAt(P++),_>=55296&&_<=56319&&P<n&&(_=u.charCodeAt(P),(_&64512)===
56320&&P++);return g}b.default=j;j.code='require("ajv/dist/runtime/ucs2length").default'});var E=v((R,O)=>{O.exports=w;O.exports.default=w;var d={type:"object",properties:{schema_version:{type:"integer",const:1},ion:{anyOf:[{type:"object",properties:{type:{type:"string",const:"PeptideIon"},
series:{type:"string",enum:["a","b","c","d","v","w","x","y","z","da","db","wa","wb"]},position:{type:"integer"},sequence:{type:["string","null"],minLength:1}},required:["type","series","position","seq\
uence"],additionalProperties:!1},{type:"object",properties:{type:{type:"string",const:"InternalFragment"},start_position:{type:"integer"},end_position:{type:"integer"},sequence:{type:["string","null"],
minLength:1},nterm_ion_type:{type:["string","null"],enum:["a","b","c",null]},cterm_ion_type:{type:["string","null"],enum:["x","y","z",null]}},required:["type","start_position","end_position","sequence",
"nterm_ion_type","cterm_ion_type"],additionalProperties:!1},{type:"object",properties:{type:{type:"string",const:"PrecursorIon"}},required:["type"],additionalProperties:!1},{type:"object",properties:{
type:{type:"string",const:"ImmoniumIon"},amino_acid:{type:"string",pattern:"^[A-Z]$"},modification:{type:["string","null"],minLength:1}},required:["type","amino_acid","modification"],additionalProperties:!1},
{type:"object",properties:{type:{type:"string",const:"ReferenceIon"},name:{type:"string",minLength:1}},required:["type","name"],additionalProperties:!1},{type:"object",properties:{type:{type:"string",
const:"ChemicalFormula"},formula:{type:"string",minLength:1}},required:["type","formula"],additionalProperties:!1},{type:"object",properties:{type:{type:"string",const:"SMILESCompound"},smiles:{type:"\
string",minLength:1}},required:["type","smiles"],additionalProperties:!1},{type:"object",properties:{type:{type:"string",const:"NamedCompound"},name:{type:"string",minLength:1}},required:["type","name"],
additionalProperties:!1},{type:"object",properties:{type:{type:"string",const:"UnknownIon"},label:{type:["integer","null"]}},required:["type","label"],additionalProperties:!1}]},analyte_reference:{type:[
"integer","null"]},is_auxiliary:{type:"boolean"},neutral_losses:{type:"array",items:{type:"object",properties:{count:{type:"integer"},base_formula:{type:["string","null"],minLength:1},base_mass:{type:[
"number","null"]},base_reference:{type:["string","null"],minLength:1}},required:["count","base_formula","base_mass","base_reference"],additionalProperties:!1}},isotopes:{type:"array",items:{type:"obje\
ct",properties:{count:{type:"integer"},element:{type:["string","null"],pattern:"^[0-9]+[A-Z][a-z]?$"},is_average:{type:"boolean"}},required:["count","element","is_average"],additionalProperties:!1}},adducts:{
type:"array",items:{type:"object",properties:{count:{type:"integer"},base_formula:{type:"string",minLength:1}},required:["count","base_formula"],additionalProperties:!1}},charge:{type:"integer"},mass_error:{
anyOf:[{type:"object",properties:{value:{type:"number"},unit:{type:"string",enum:["da","ppm"]}},required:["value","unit"],additionalProperties:!1},{type:"null"}]},confidence:{type:["number","null"]},resolved_sequence:{
type:["string","null"],minLength:1}},required:["schema_version","ion","analyte_reference","is_auxiliary","neutral_losses","isotopes","adducts","charge","mass_error","confidence","resolved_sequence"],additionalProperties:!1},
V=Object.prototype.hasOwnProperty,h=A().default,C=new RegExp("^[A-Z]$","u"),z=new RegExp("^[0-9]+[A-Z][a-z]?$","u");function w(u,{instancePath:n="",parentData:g,parentDataProperty:P,rootData:_=u,dynamicAnchors:S={}}={}){
let e=null,t=0,k=w.evaluated;if(k.dynamicProps&&(k.props=void 0),k.dynamicItems&&(k.items=void 0),u&&typeof u=="object"&&!Array.isArray(u)){if(u.schema_version===void 0){let s={instancePath:n,schemaPath:"\
#/required",keyword:"required",params:{missingProperty:"schema_version"}};e===null?e=[s]:e.push(s),t++}if(u.ion===void 0){let s={instancePath:n,schemaPath:"#/required",keyword:"required",params:{missingProperty:"\
ion"}};e===null?e=[s]:e.push(s),t++}if(u.analyte_reference===void 0){let s={instancePath:n,schemaPath:"#/required",keyword:"required",params:{missingProperty:"analyte_reference"}};e===null?e=[s]:e.push(
s),t++}if(u.is_auxiliary===void 0){let s={instancePath:n,schemaPath:"#/required",keyword:"required",params:{missingProperty:"is_auxiliary"}};e===null?e=[s]:e.push(s),t++}if(u.neutral_losses===void 0){
let s={instancePath:n,schemaPath:"#/required",keyword:"required",params:{missingProperty:"neutral_losses"}};e===null?e=[s]:e.push(s),t++}if(u.isotopes===void 0){let s={instancePath:n,schemaPath:"#/req\
uired",keyword:"required",params:{missingProperty:"isotopes"}};e===null?e=[s]:e.push(s),t++}if(u.adducts===void 0){let s={instancePath:n,schemaPath:"#/required",keyword:"required",params:{missingProperty:"\
adducts"}};e===null?e=[s]:e.push(s),t++}if(u.charge===void 0){let s={instancePath:n,schemaPath:"#/required",keyword:"required",params:{missingProperty:"charge"}};e===null?e=[s]:e.push(s),t++}if(u.mass_error===
void 0){let s={instancePath:n,schemaPath:"#/required",keyword:"required",params:{missingProperty:"mass_error"}};e===null?e=[s]:e.push(s),t++}if(u.confidence===void 0){let s={instancePath:n,schemaPath:"\
#/required",keyword:"required",params:{missingProperty:"confidence"}};e===null?e=[s]:e.push(s),t++}if(u.resolved_sequence===void 0){let s={instancePath:n,schemaPath:"#/required",keyword:"required",params:{
missingProperty:"resolved_sequence"}};e===null?e=[s]:e.push(s),t++}for(let s in u)if(!V.call(d.properties,s)){let l={instancePath:n,schemaPath:"#/additionalProperties",keyword:"additionalProperties",params:{
additionalProperty:s}};e===null?e=[l]:e.push(l),t++}if(u.schema_version!==void 0){let s=u.schema_version;if(!(typeof s=="number"&&!(s%1)&&!isNaN(s)&&isFinite(s))){let l={instancePath:n+"/schema_versio\
n",schemaPath:"#/properties/schema_version/type",keyword:"type",params:{type:"integer"}};e===null?e=[l]:e.push(l),t++}if(s!==1){let l={instancePath:n+"/schema_version",schemaPath:"#/properties/schema_\
version/const",keyword:"const",params:{allowedValue:1}};e===null?e=[l]:e.push(l),t++}}if(u.ion!==void 0){let s=u.ion,l=t,a=!1,y=t;if(s&&typeof s=="object"&&!Array.isArray(s)){if(s.type===void 0){let r={
instancePath:n+"/ion",schemaPath:"#/properties/ion/anyOf/0/required",keyword:"required",params:{missingProperty:"type"}};e===null?e=[r]:e.push(r),t++}if(s.series===void 0){let r={instancePath:n+"/ion",
schemaPath:"#/properties/ion/anyOf/0/required",keyword:"required",params:{missingProperty:"series"}};e===null?e=[r]:e.push(r),t++}if(s.position===void 0){let r={instancePath:n+"/ion",schemaPath:"#/pro\
perties/ion/anyOf/0/required",keyword:"required",params:{missingProperty:"position"}};e===null?e=[r]:e.push(r),t++}if(s.sequence===void 0){let r={instancePath:n+"/ion",schemaPath:"#/properties/ion/any\
Of/0/required",keyword:"required",params:{missingProperty:"sequence"}};e===null?e=[r]:e.push(r),t++}for(let r in s)if(!(r==="type"||r==="series"||r==="position"||r==="sequence")){let i={instancePath:n+
"/ion",schemaPath:"#/properties/ion/anyOf/0/additionalProperties",keyword:"additionalProperties",params:{additionalProperty:r}};e===null?e=[i]:e.push(i),t++}if(s.type!==void 0){let r=s.type;if(typeof r!=
"string"){let i={instancePath:n+"/ion/type",schemaPath:"#/properties/ion/anyOf/0/properties/type/type",keyword:"type",params:{type:"string"}};e===null?e=[i]:e.push(i),t++}if(r!=="PeptideIon"){let i={instancePath:n+
"/ion/type",schemaPath:"#/properties/ion/anyOf/0/properties/type/const",keyword:"const",params:{allowedValue:"PeptideIon"}};e===null?e=[i]:e.push(i),t++}}if(s.series!==void 0){let r=s.series;if(typeof r!=
"string"){let i={instancePath:n+"/ion/series",schemaPath:"#/properties/ion/anyOf/0/properties/series/type",keyword:"type",params:{type:"string"}};e===null?e=[i]:e.push(i),t++}if(!(r==="a"||r==="b"||r===
"c"||r==="d"||r==="v"||r==="w"||r==="x"||r==="y"||r==="z"||r==="da"||r==="db"||r==="wa"||r==="wb")){let i={instancePath:n+"/ion/series",schemaPath:"#/properties/ion/anyOf/0/properties/series/enum",keyword:"\
enum",params:{allowedValues:d.properties.ion.anyOf[0].properties.series.enum}};e===null?e=[i]:e.push(i),t++}}if(s.position!==void 0){let r=s.position;if(!(typeof r=="number"&&!(r%1)&&!isNaN(r)&&isFinite(
r))){let i={instancePath:n+"/ion/position",schemaPath:"#/properties/ion/anyOf/0/properties/position/type",keyword:"type",params:{type:"integer"}};e===null?e=[i]:e.push(i),t++}}if(s.sequence!==void 0){
let r=s.sequence;if(typeof r!="string"&&r!==null){let i={instancePath:n+"/ion/sequence",schemaPath:"#/properties/ion/anyOf/0/properties/sequence/type",keyword:"type",params:{type:d.properties.ion.anyOf[0].
properties.sequence.type}};e===null?e=[i]:e.push(i),t++}if(typeof r=="string"&&h(r)<1){let i={instancePath:n+"/ion/sequence",schemaPath:"#/properties/ion/anyOf/0/properties/sequence/minLength",keyword:"\
minLength",params:{limit:1}};e===null?e=[i]:e.push(i),t++}}}else{let r={instancePath:n+"/ion",schemaPath:"#/properties/ion/anyOf/0/type",keyword:"type",params:{type:"object"}};e===null?e=[r]:e.push(r),
t++}var f=y===t;if(a=a||f,f)var m=!0;let o=t;if(s&&typeof s=="object"&&!Array.isArray(s)){if(s.type===void 0){let r={instancePath:n+"/ion",schemaPath:"#/properties/ion/anyOf/1/required",keyword:"requi\
red",params:{missingProperty:"type"}};e===null?e=[r]:e.push(r),t++}if(s.start_position===void 0){let r={instancePath:n+"/ion",schemaPath:"#/properties/ion/anyOf/1/required",keyword:"required",params:{
missingProperty:"start_position"}};e===null?e=[r]:e.push(r),t++}if(s.end_position===void 0){let r={instancePath:n+"/ion",schemaPath:"#/properties/ion/anyOf/1/required",keyword:"required",params:{missingProperty:"\
end_position"}};e===null?e=[r]:e.push(r),t++}if(s.sequence===void 0){let r={instancePath:n+"/ion",schemaPath:"#/properties/ion/anyOf/1/required",keyword:"required",params:{missingProperty:"sequence"}};
e===null?e=[r]:e.push(r),t++}if(s.nterm_ion_type===void 0){let r={instancePath:n+"/ion",schemaPath:"#/properties/ion/anyOf/1/required",keyword:"required",params:{missingProperty:"nterm_ion_type"}};e===
null?e=[r]:e.push(r),t++}if(s.cterm_ion_type===void 0){let r={instancePath:n+"/ion",schemaPath:"#/properties/ion/anyOf/1/required",keyword:"required",params:{missingProperty:"cterm_ion_type"}};e===null?
e=[r]:e.push(r),t++}for(let r in s)if(!(r==="type"||r==="start_position"||r==="end_position"||r==="sequence"||r==="nterm_ion_type"||r==="cterm_ion_type")){let i={instancePath:n+"/ion",schemaPath:"#/pr\
operties/ion/anyOf/1/additionalProperties",keyword:"additionalProperties",params:{additionalProperty:r}};e===null?e=[i]:e.push(i),t++}if(s.type!==void 0){let r=s.type;if(typeof r!="string"){let i={instancePath:n+
"/ion/type",schemaPath:"#/properties/ion/anyOf/1/properties/type/type",keyword:"type",params:{type:"string"}};e===null?e=[i]:e.push(i),t++}if(r!=="InternalFragment"){let i={instancePath:n+"/ion/type",
schemaPath:"#/properties/ion/anyOf/1/properties/type/const",keyword:"const",params:{allowedValue:"InternalFragment"}};e===null?e=[i]:e.push(i),t++}}if(s.start_position!==void 0){let r=s.start_position;
if(!(typeof r=="number"&&!(r%1)&&!isNaN(r)&&isFinite(r))){let i={instancePath:n+"/ion/start_position",schemaPath:"#/properties/ion/anyOf/1/properties/start_position/type",keyword:"type",params:{type:"\
integer"}};e===null?e=[i]:e.push(i),t++}}if(s.end_position!==void 0){let r=s.end_position;if(!(typeof r=="number"&&!(r%1)&&!isNaN(r)&&isFinite(r))){let i={instancePath:n+"/ion/end_position",schemaPath:"\
#/properties/ion/anyOf/1/properties/end_position/type",keyword:"type",params:{type:"integer"}};e===null?e=[i]:e.push(i),t++}}if(s.sequence!==void 0){let r=s.sequence;if(typeof r!="string"&&r!==null){let i={
instancePath:n+"/ion/sequence",schemaPath:"#/properties/ion/anyOf/1/properties/sequence/type",keyword:"type",params:{type:d.properties.ion.anyOf[1].properties.sequence.type}};e===null?e=[i]:e.push(i),
t++}if(typeof r=="string"&&h(r)<1){let i={instancePath:n+"/ion/sequence",schemaPath:"#/properties/ion/anyOf/1/properties/sequence/minLength",keyword:"minLength",params:{limit:1}};e===null?e=[i]:e.push(
i),t++}}if(s.nterm_ion_type!==void 0){let r=s.nterm_ion_type;if(typeof r!="string"&&r!==null){let i={instancePath:n+"/ion/nterm_ion_type",schemaPath:"#/properties/ion/anyOf/1/properties/nterm_ion_type\
/type",keyword:"type",params:{type:d.properties.ion.anyOf[1].properties.nterm_ion_type.type}};e===null?e=[i]:e.push(i),t++}if(!(r==="a"||r==="b"||r==="c"||r===null)){let i={instancePath:n+"/ion/nterm_\
ion_type",schemaPath:"#/properties/ion/anyOf/1/properties/nterm_ion_type/enum",keyword:"enum",params:{allowedValues:d.properties.ion.anyOf[1].properties.nterm_ion_type.enum}};e===null?e=[i]:e.push(i),
t++}}if(s.cterm_ion_type!==void 0){let r=s.cterm_ion_type;if(typeof r!="string"&&r!==null){let i={instancePath:n+"/ion/cterm_ion_type",schemaPath:"#/properties/ion/anyOf/1/properties/cterm_ion_type/ty\
pe",keyword:"type",params:{type:d.properties.ion.anyOf[1].properties.cterm_ion_type.type}};e===null?e=[i]:e.push(i),t++}if(!(r==="x"||r==="y"||r==="z"||r===null)){let i={instancePath:n+"/ion/cterm_ion\
_type",schemaPath:"#/properties/ion/anyOf/1/properties/cterm_ion_type/enum",keyword:"enum",params:{allowedValues:d.properties.ion.anyOf[1].properties.cterm_ion_type.enum}};e===null?e=[i]:e.push(i),t++}}}else{
let r={instancePath:n+"/ion",schemaPath:"#/properties/ion/anyOf/1/type",keyword:"type",params:{type:"object"}};e===null?e=[r]:e.push(r),t++}var f=o===t;a=a||f,f&&m!==!0&&(m=!0);let p=t;if(s&&typeof s==
"object"&&!Array.isArray(s)){if(s.type===void 0){let r={instancePath:n+"/ion",schemaPath:"#/properties/ion/anyOf/2/required",keyword:"required",params:{missingProperty:"type"}};e===null?e=[r]:e.push(r),
t++}for(let r in s)if(r!=="type"){let i={instancePath:n+"/ion",schemaPath:"#/properties/ion/anyOf/2/additionalProperties",keyword:"additionalProperties",params:{additionalProperty:r}};e===null?e=[i]:e.
push(i),t++}if(s.type!==void 0){let r=s.type;if(typeof r!="string"){let i={instancePath:n+"/ion/type",schemaPath:"#/properties/ion/anyOf/2/properties/type/type",keyword:"type",params:{type:"string"}};
e===null?e=[i]:e.push(i),t++}if(r!=="PrecursorIon"){let i={instancePath:n+"/ion/type",schemaPath:"#/properties/ion/anyOf/2/properties/type/const",keyword:"const",params:{allowedValue:"PrecursorIon"}};
e===null?e=[i]:e.push(i),t++}}}else{let r={instancePath:n+"/ion",schemaPath:"#/properties/ion/anyOf/2/type",keyword:"type",params:{type:"object"}};e===null?e=[r]:e.push(r),t++}var f=p===t;a=a||f,f&&m!==
!0&&(m=!0);let c=t;if(s&&typeof s=="object"&&!Array.isArray(s)){if(s.type===void 0){let r={instancePath:n+"/ion",schemaPath:"#/properties/ion/anyOf/3/required",keyword:"required",params:{missingProperty:"\
type"}};e===null?e=[r]:e.push(r),t++}if(s.amino_acid===void 0){let r={instancePath:n+"/ion",schemaPath:"#/properties/ion/anyOf/3/required",keyword:"required",params:{missingProperty:"amino_acid"}};e===
null?e=[r]:e.push(r),t++}if(s.modification===void 0){let r={instancePath:n+"/ion",schemaPath:"#/properties/ion/anyOf/3/required",keyword:"required",params:{missingProperty:"modification"}};e===null?e=
[r]:e.push(r),t++}for(let r in s)if(!(r==="type"||r==="amino_acid"||r==="modification")){let i={instancePath:n+"/ion",schemaPath:"#/properties/ion/anyOf/3/additionalProperties",keyword:"additionalProp\
erties",params:{additionalProperty:r}};e===null?e=[i]:e.push(i),t++}if(s.type!==void 0){let r=s.type;if(typeof r!="string"){let i={instancePath:n+"/ion/type",schemaPath:"#/properties/ion/anyOf/3/prope\
rties/type/type",keyword:"type",params:{type:"string"}};e===null?e=[i]:e.push(i),t++}if(r!=="ImmoniumIon"){let i={instancePath:n+"/ion/type",schemaPath:"#/properties/ion/anyOf/3/properties/type/const",
keyword:"const",params:{allowedValue:"ImmoniumIon"}};e===null?e=[i]:e.push(i),t++}}if(s.amino_acid!==void 0){let r=s.amino_acid;if(typeof r=="string"){if(!C.test(r)){let i={instancePath:n+"/ion/amino_\
acid",schemaPath:"#/properties/ion/anyOf/3/properties/amino_acid/pattern",keyword:"pattern",params:{pattern:"^[A-Z]$"}};e===null?e=[i]:e.push(i),t++}}else{let i={instancePath:n+"/ion/amino_acid",schemaPath:"\
#/properties/ion/anyOf/3/properties/amino_acid/type",keyword:"type",params:{type:"string"}};e===null?e=[i]:e.push(i),t++}}if(s.modification!==void 0){let r=s.modification;if(typeof r!="string"&&r!==null){
let i={instancePath:n+"/ion/modification",schemaPath:"#/properties/ion/anyOf/3/properties/modification/type",keyword:"type",params:{type:d.properties.ion.anyOf[3].properties.modification.type}};e===null?
e=[i]:e.push(i),t++}if(typeof r=="string"&&h(r)<1){let i={instancePath:n+"/ion/modification",schemaPath:"#/properties/ion/anyOf/3/properties/modification/minLength",keyword:"minLength",params:{limit:1}};
e===null?e=[i]:e.push(i),t++}}}else{let r={instancePath:n+"/ion",schemaPath:"#/properties/ion/anyOf/3/type",keyword:"type",params:{type:"object"}};e===null?e=[r]:e.push(r),t++}var f=c===t;a=a||f,f&&m!==
!0&&(m=!0);let L=t;if(s&&typeof s=="object"&&!Array.isArray(s)){if(s.type===void 0){let r={instancePath:n+"/ion",schemaPath:"#/properties/ion/anyOf/4/required",keyword:"required",params:{missingProperty:"\
type"}};e===null?e=[r]:e.push(r),t++}if(s.name===void 0){let r={instancePath:n+"/ion",schemaPath:"#/properties/ion/anyOf/4/required",keyword:"required",params:{missingProperty:"name"}};e===null?e=[r]:
e.push(r),t++}for(let r in s)if(!(r==="type"||r==="name")){let i={instancePath:n+"/ion",schemaPath:"#/properties/ion/anyOf/4/additionalProperties",keyword:"additionalProperties",params:{additionalProperty:r}};
e===null?e=[i]:e.push(i),t++}if(s.type!==void 0){let r=s.type;if(typeof r!="string"){let i={instancePath:n+"/ion/type",schemaPath:"#/properties/ion/anyOf/4/properties/type/type",keyword:"type",params:{
type:"string"}};e===null?e=[i]:e.push(i),t++}if(r!=="ReferenceIon"){let i={instancePath:n+"/ion/type",schemaPath:"#/properties/ion/anyOf/4/properties/type/const",keyword:"const",params:{allowedValue:"\
ReferenceIon"}};e===null?e=[i]:e.push(i),t++}}if(s.name!==void 0){let r=s.name;if(typeof r=="string"){if(h(r)<1){let i={instancePath:n+"/ion/name",schemaPath:"#/properties/ion/anyOf/4/properties/name/\
minLength",keyword:"minLength",params:{limit:1}};e===null?e=[i]:e.push(i),t++}}else{let i={instancePath:n+"/ion/name",schemaPath:"#/properties/ion/anyOf/4/properties/name/type",keyword:"type",params:{
type:"string"}};e===null?e=[i]:e.push(i),t++}}}else{let r={instancePath:n+"/ion",schemaPath:"#/properties/ion/anyOf/4/type",keyword:"type",params:{type:"object"}};e===null?e=[r]:e.push(r),t++}var f=L===
t;a=a||f,f&&m!==!0&&(m=!0);let I=t;if(s&&typeof s=="object"&&!Array.isArray(s)){if(s.type===void 0){let r={instancePath:n+"/ion",schemaPath:"#/properties/ion/anyOf/5/required",keyword:"required",params:{
missingProperty:"type"}};e===null?e=[r]:e.push(r),t++}if(s.formula===void 0){let r={instancePath:n+"/ion",schemaPath:"#/properties/ion/anyOf/5/required",keyword:"required",params:{missingProperty:"for\
mula"}};e===null?e=[r]:e.push(r),t++}for(let r in s)if(!(r==="type"||r==="formula")){let i={instancePath:n+"/ion",schemaPath:"#/properties/ion/anyOf/5/additionalProperties",keyword:"additionalProperti\
es",params:{additionalProperty:r}};e===null?e=[i]:e.push(i),t++}if(s.type!==void 0){let r=s.type;if(typeof r!="string"){let i={instancePath:n+"/ion/type",schemaPath:"#/properties/ion/anyOf/5/propertie\
s/type/type",keyword:"type",params:{type:"string"}};e===null?e=[i]:e.push(i),t++}if(r!=="ChemicalFormula"){let i={instancePath:n+"/ion/type",schemaPath:"#/properties/ion/anyOf/5/properties/type/const",
keyword:"const",params:{allowedValue:"ChemicalFormula"}};e===null?e=[i]:e.push(i),t++}}if(s.formula!==void 0){let r=s.formula;if(typeof r=="string"){if(h(r)<1){let i={instancePath:n+"/ion/formula",schemaPath:"\
#/properties/ion/anyOf/5/properties/formula/minLength",keyword:"minLength",params:{limit:1}};e===null?e=[i]:e.push(i),t++}}else{let i={instancePath:n+"/ion/formula",schemaPath:"#/properties/ion/anyOf/\
5/properties/formula/type",keyword:"type",params:{type:"string"}};e===null?e=[i]:e.push(i),t++}}}else{let r={instancePath:n+"/ion",schemaPath:"#/properties/ion/anyOf/5/type",keyword:"type",params:{type:"\
object"}};e===null?e=[r]:e.push(r),t++}var f=I===t;a=a||f,f&&m!==!0&&(m=!0);let N=t;if(s&&typeof s=="object"&&!Array.isArray(s)){if(s.type===void 0){let r={instancePath:n+"/ion",schemaPath:"#/properti\
es/ion/anyOf/6/required",keyword:"required",params:{missingProperty:"type"}};e===null?e=[r]:e.push(r),t++}if(s.smiles===void 0){let r={instancePath:n+"/ion",schemaPath:"#/properties/ion/anyOf/6/requir\
ed",keyword:"required",params:{missingProperty:"smiles"}};e===null?e=[r]:e.push(r),t++}for(let r in s)if(!(r==="type"||r==="smiles")){let i={instancePath:n+"/ion",schemaPath:"#/properties/ion/anyOf/6/\
additionalProperties",keyword:"additionalProperties",params:{additionalProperty:r}};e===null?e=[i]:e.push(i),t++}if(s.type!==void 0){let r=s.type;if(typeof r!="string"){let i={instancePath:n+"/ion/typ\
e",schemaPath:"#/properties/ion/anyOf/6/properties/type/type",keyword:"type",params:{type:"string"}};e===null?e=[i]:e.push(i),t++}if(r!=="SMILESCompound"){let i={instancePath:n+"/ion/type",schemaPath:"\
#/properties/ion/anyOf/6/properties/type/const",keyword:"const",params:{allowedValue:"SMILESCompound"}};e===null?e=[i]:e.push(i),t++}}if(s.smiles!==void 0){let r=s.smiles;if(typeof r=="string"){if(h(r)<
1){let i={instancePath:n+"/ion/smiles",schemaPath:"#/properties/ion/anyOf/6/properties/smiles/minLength",keyword:"minLength",params:{limit:1}};e===null?e=[i]:e.push(i),t++}}else{let i={instancePath:n+
"/ion/smiles",schemaPath:"#/properties/ion/anyOf/6/properties/smiles/type",keyword:"type",params:{type:"string"}};e===null?e=[i]:e.push(i),t++}}}else{let r={instancePath:n+"/ion",schemaPath:"#/propert\
ies/ion/anyOf/6/type",keyword:"type",params:{type:"object"}};e===null?e=[r]:e.push(r),t++}var f=N===t;a=a||f,f&&m!==!0&&(m=!0);let x=t;if(s&&typeof s=="object"&&!Array.isArray(s)){if(s.type===void 0){
let r={instancePath:n+"/ion",schemaPath:"#/properties/ion/anyOf/7/required",keyword:"required",params:{missingProperty:"type"}};e===null?e=[r]:e.push(r),t++}if(s.name===void 0){let r={instancePath:n+"\
/ion",schemaPath:"#/properties/ion/anyOf/7/required",keyword:"required",params:{missingProperty:"name"}};e===null?e=[r]:e.push(r),t++}for(let r in s)if(!(r==="type"||r==="name")){let i={instancePath:n+
"/ion",schemaPath:"#/properties/ion/anyOf/7/additionalProperties",keyword:"additionalProperties",params:{additionalProperty:r}};e===null?e=[i]:e.push(i),t++}if(s.type!==void 0){let r=s.type;if(typeof r!=
"string"){let i={instancePath:n+"/ion/type",schemaPath:"#/properties/ion/anyOf/7/properties/type/type",keyword:"type",params:{type:"string"}};e===null?e=[i]:e.push(i),t++}if(r!=="NamedCompound"){let i={
instancePath:n+"/ion/type",schemaPath:"#/properties/ion/anyOf/7/properties/type/const",keyword:"const",params:{allowedValue:"NamedCompound"}};e===null?e=[i]:e.push(i),t++}}if(s.name!==void 0){let r=s.
name;if(typeof r=="string"){if(h(r)<1){let i={instancePath:n+"/ion/name",schemaPath:"#/properties/ion/anyOf/7/properties/name/minLength",keyword:"minLength",params:{limit:1}};e===null?e=[i]:e.push(i),
t++}}else{let i={instancePath:n+"/ion/name",schemaPath:"#/properties/ion/anyOf/7/properties/name/type",keyword:"type",params:{type:"string"}};e===null?e=[i]:e.push(i),t++}}}else{let r={instancePath:n+
"/ion",schemaPath:"#/properties/ion/anyOf/7/type",keyword:"type",params:{type:"object"}};e===null?e=[r]:e.push(r),t++}var f=x===t;a=a||f,f&&m!==!0&&(m=!0);let F=t;if(s&&typeof s=="object"&&!Array.isArray(
s)){if(s.type===void 0){let r={instancePath:n+"/ion",schemaPath:"#/properties/ion/anyOf/8/required",keyword:"required",params:{missingProperty:"type"}};e===null?e=[r]:e.push(r),t++}if(s.label===void 0){
let r={instancePath:n+"/ion",schemaPath:"#/properties/ion/anyOf/8/required",keyword:"required",params:{missingProperty:"label"}};e===null?e=[r]:e.push(r),t++}for(let r in s)if(!(r==="type"||r==="label")){
let i={instancePath:n+"/ion",schemaPath:"#/properties/ion/anyOf/8/additionalProperties",keyword:"additionalProperties",params:{additionalProperty:r}};e===null?e=[i]:e.push(i),t++}if(s.type!==void 0){let r=s.
type;if(typeof r!="string"){let i={instancePath:n+"/ion/type",schemaPath:"#/properties/ion/anyOf/8/properties/type/type",keyword:"type",params:{type:"string"}};e===null?e=[i]:e.push(i),t++}if(r!=="Unk\
nownIon"){let i={instancePath:n+"/ion/type",schemaPath:"#/properties/ion/anyOf/8/properties/type/const",keyword:"const",params:{allowedValue:"UnknownIon"}};e===null?e=[i]:e.push(i),t++}}if(s.label!==void 0){
let r=s.label;if(!(typeof r=="number"&&!(r%1)&&!isNaN(r)&&isFinite(r))&&r!==null){let i={instancePath:n+"/ion/label",schemaPath:"#/properties/ion/anyOf/8/properties/label/type",keyword:"type",params:{
type:d.properties.ion.anyOf[8].properties.label.type}};e===null?e=[i]:e.push(i),t++}}}else{let r={instancePath:n+"/ion",schemaPath:"#/properties/ion/anyOf/8/type",keyword:"type",params:{type:"object"}};
e===null?e=[r]:e.push(r),t++}var f=F===t;if(a=a||f,f&&m!==!0&&(m=!0),a)t=l,e!==null&&(l?e.length=l:e=null);else{let r={instancePath:n+"/ion",schemaPath:"#/properties/ion/anyOf",keyword:"anyOf",params:{}};
e===null?e=[r]:e.push(r),t++}}if(u.analyte_reference!==void 0){let s=u.analyte_reference;if(!(typeof s=="number"&&!(s%1)&&!isNaN(s)&&isFinite(s))&&s!==null){let l={instancePath:n+"/analyte_reference",
schemaPath:"#/properties/analyte_reference/type",keyword:"type",params:{type:d.properties.analyte_reference.type}};e===null?e=[l]:e.push(l),t++}}if(u.is_auxiliary!==void 0&&typeof u.is_auxiliary!="boo\
lean"){let s={instancePath:n+"/is_auxiliary",schemaPath:"#/properties/is_auxiliary/type",keyword:"type",params:{type:"boolean"}};e===null?e=[s]:e.push(s),t++}if(u.neutral_losses!==void 0){let s=u.neutral_losses;
if(Array.isArray(s)){let l=s.length;for(let a=0;a<l;a++){let y=s[a];if(y&&typeof y=="object"&&!Array.isArray(y)){if(y.count===void 0){let o={instancePath:n+"/neutral_losses/"+a,schemaPath:"#/propertie\
s/neutral_losses/items/required",keyword:"required",params:{missingProperty:"count"}};e===null?e=[o]:e.push(o),t++}if(y.base_formula===void 0){let o={instancePath:n+"/neutral_losses/"+a,schemaPath:"#/\
properties/neutral_losses/items/required",keyword:"required",params:{missingProperty:"base_formula"}};e===null?e=[o]:e.push(o),t++}if(y.base_mass===void 0){let o={instancePath:n+"/neutral_losses/"+a,schemaPath:"\
#/properties/neutral_losses/items/required",keyword:"required",params:{missingProperty:"base_mass"}};e===null?e=[o]:e.push(o),t++}if(y.base_reference===void 0){let o={instancePath:n+"/neutral_losses/"+
a,schemaPath:"#/properties/neutral_losses/items/required",keyword:"required",params:{missingProperty:"base_reference"}};e===null?e=[o]:e.push(o),t++}for(let o in y)if(!(o==="count"||o==="base_formula"||
o==="base_mass"||o==="base_reference")){let p={instancePath:n+"/neutral_losses/"+a,schemaPath:"#/properties/neutral_losses/items/additionalProperties",keyword:"additionalProperties",params:{additionalProperty:o}};
e===null?e=[p]:e.push(p),t++}if(y.count!==void 0){let o=y.count;if(!(typeof o=="number"&&!(o%1)&&!isNaN(o)&&isFinite(o))){let p={instancePath:n+"/neutral_losses/"+a+"/count",schemaPath:"#/properties/n\
eutral_losses/items/properties/count/type",keyword:"type",params:{type:"integer"}};e===null?e=[p]:e.push(p),t++}}if(y.base_formula!==void 0){let o=y.base_formula;if(typeof o!="string"&&o!==null){let p={
instancePath:n+"/neutral_losses/"+a+"/base_formula",schemaPath:"#/properties/neutral_losses/items/properties/base_formula/type",keyword:"type",params:{type:d.properties.neutral_losses.items.properties.
base_formula.type}};e===null?e=[p]:e.push(p),t++}if(typeof o=="string"&&h(o)<1){let p={instancePath:n+"/neutral_losses/"+a+"/base_formula",schemaPath:"#/properties/neutral_losses/items/properties/base\
_formula/minLength",keyword:"minLength",params:{limit:1}};e===null?e=[p]:e.push(p),t++}}if(y.base_mass!==void 0){let o=y.base_mass;if(!(typeof o=="number"&&isFinite(o))&&o!==null){let p={instancePath:n+
"/neutral_losses/"+a+"/base_mass",schemaPath:"#/properties/neutral_losses/items/properties/base_mass/type",keyword:"type",params:{type:d.properties.neutral_losses.items.properties.base_mass.type}};e===
null?e=[p]:e.push(p),t++}}if(y.base_reference!==void 0){let o=y.base_reference;if(typeof o!="string"&&o!==null){let p={instancePath:n+"/neutral_losses/"+a+"/base_reference",schemaPath:"#/properties/ne\
utral_losses/items/properties/base_reference/type",keyword:"type",params:{type:d.properties.neutral_losses.items.properties.base_reference.type}};e===null?e=[p]:e.push(p),t++}if(typeof o=="string"&&h(
o)<1){let p={instancePath:n+"/neutral_losses/"+a+"/base_reference",schemaPath:"#/properties/neutral_losses/items/properties/base_reference/minLength",keyword:"minLength",params:{limit:1}};e===null?e=[
p]:e.push(p),t++}}}else{let o={instancePath:n+"/neutral_losses/"+a,schemaPath:"#/properties/neutral_losses/items/type",keyword:"type",params:{type:"object"}};e===null?e=[o]:e.push(o),t++}}}else{let l={
instancePath:n+"/neutral_losses",schemaPath:"#/properties/neutral_losses/type",keyword:"type",params:{type:"array"}};e===null?e=[l]:e.push(l),t++}}if(u.isotopes!==void 0){let s=u.isotopes;if(Array.isArray(
s)){let l=s.length;for(let a=0;a<l;a++){let y=s[a];if(y&&typeof y=="object"&&!Array.isArray(y)){if(y.count===void 0){let o={instancePath:n+"/isotopes/"+a,schemaPath:"#/properties/isotopes/items/requir\
ed",keyword:"required",params:{missingProperty:"count"}};e===null?e=[o]:e.push(o),t++}if(y.element===void 0){let o={instancePath:n+"/isotopes/"+a,schemaPath:"#/properties/isotopes/items/required",keyword:"\
required",params:{missingProperty:"element"}};e===null?e=[o]:e.push(o),t++}if(y.is_average===void 0){let o={instancePath:n+"/isotopes/"+a,schemaPath:"#/properties/isotopes/items/required",keyword:"req\
uired",params:{missingProperty:"is_average"}};e===null?e=[o]:e.push(o),t++}for(let o in y)if(!(o==="count"||o==="element"||o==="is_average")){let p={instancePath:n+"/isotopes/"+a,schemaPath:"#/propert\
ies/isotopes/items/additionalProperties",keyword:"additionalProperties",params:{additionalProperty:o}};e===null?e=[p]:e.push(p),t++}if(y.count!==void 0){let o=y.count;if(!(typeof o=="number"&&!(o%1)&&
!isNaN(o)&&isFinite(o))){let p={instancePath:n+"/isotopes/"+a+"/count",schemaPath:"#/properties/isotopes/items/properties/count/type",keyword:"type",params:{type:"integer"}};e===null?e=[p]:e.push(p),t++}}
if(y.element!==void 0){let o=y.element;if(typeof o!="string"&&o!==null){let p={instancePath:n+"/isotopes/"+a+"/element",schemaPath:"#/properties/isotopes/items/properties/element/type",keyword:"type",
params:{type:d.properties.isotopes.items.properties.element.type}};e===null?e=[p]:e.push(p),t++}if(typeof o=="string"&&!z.test(o)){let p={instancePath:n+"/isotopes/"+a+"/element",schemaPath:"#/propert\
ies/isotopes/items/properties/element/pattern",keyword:"pattern",params:{pattern:"^[0-9]+[A-Z][a-z]?$"}};e===null?e=[p]:e.push(p),t++}}if(y.is_average!==void 0&&typeof y.is_average!="boolean"){let o={
instancePath:n+"/isotopes/"+a+"/is_average",schemaPath:"#/properties/isotopes/items/properties/is_average/type",keyword:"type",params:{type:"boolean"}};e===null?e=[o]:e.push(o),t++}}else{let o={instancePath:n+
"/isotopes/"+a,schemaPath:"#/properties/isotopes/items/type",keyword:"type",params:{type:"object"}};e===null?e=[o]:e.push(o),t++}}}else{let l={instancePath:n+"/isotopes",schemaPath:"#/properties/isoto\
pes/type",keyword:"type",params:{type:"array"}};e===null?e=[l]:e.push(l),t++}}if(u.adducts!==void 0){let s=u.adducts;if(Array.isArray(s)){let l=s.length;for(let a=0;a<l;a++){let y=s[a];if(y&&typeof y==
"object"&&!Array.isArray(y)){if(y.count===void 0){let o={instancePath:n+"/adducts/"+a,schemaPath:"#/properties/adducts/items/required",keyword:"required",params:{missingProperty:"count"}};e===null?e=[
o]:e.push(o),t++}if(y.base_formula===void 0){let o={instancePath:n+"/adducts/"+a,schemaPath:"#/properties/adducts/items/required",keyword:"required",params:{missingProperty:"base_formula"}};e===null?e=
[o]:e.push(o),t++}for(let o in y)if(!(o==="count"||o==="base_formula")){let p={instancePath:n+"/adducts/"+a,schemaPath:"#/properties/adducts/items/additionalProperties",keyword:"additionalProperties",
params:{additionalProperty:o}};e===null?e=[p]:e.push(p),t++}if(y.count!==void 0){let o=y.count;if(!(typeof o=="number"&&!(o%1)&&!isNaN(o)&&isFinite(o))){let p={instancePath:n+"/adducts/"+a+"/count",schemaPath:"\
#/properties/adducts/items/properties/count/type",keyword:"type",params:{type:"integer"}};e===null?e=[p]:e.push(p),t++}}if(y.base_formula!==void 0){let o=y.base_formula;if(typeof o=="string"){if(h(o)<
1){let p={instancePath:n+"/adducts/"+a+"/base_formula",schemaPath:"#/properties/adducts/items/properties/base_formula/minLength",keyword:"minLength",params:{limit:1}};e===null?e=[p]:e.push(p),t++}}else{
let p={instancePath:n+"/adducts/"+a+"/base_formula",schemaPath:"#/properties/adducts/items/properties/base_formula/type",keyword:"type",params:{type:"string"}};e===null?e=[p]:e.push(p),t++}}}else{let o={
instancePath:n+"/adducts/"+a,schemaPath:"#/properties/adducts/items/type",keyword:"type",params:{type:"object"}};e===null?e=[o]:e.push(o),t++}}}else{let l={instancePath:n+"/adducts",schemaPath:"#/prop\
erties/adducts/type",keyword:"type",params:{type:"array"}};e===null?e=[l]:e.push(l),t++}}if(u.charge!==void 0){let s=u.charge;if(!(typeof s=="number"&&!(s%1)&&!isNaN(s)&&isFinite(s))){let l={instancePath:n+
"/charge",schemaPath:"#/properties/charge/type",keyword:"type",params:{type:"integer"}};e===null?e=[l]:e.push(l),t++}}if(u.mass_error!==void 0){let s=u.mass_error,l=t,a=!1,y=t;if(s&&typeof s=="object"&&
!Array.isArray(s)){if(s.value===void 0){let p={instancePath:n+"/mass_error",schemaPath:"#/properties/mass_error/anyOf/0/required",keyword:"required",params:{missingProperty:"value"}};e===null?e=[p]:e.
push(p),t++}if(s.unit===void 0){let p={instancePath:n+"/mass_error",schemaPath:"#/properties/mass_error/anyOf/0/required",keyword:"required",params:{missingProperty:"unit"}};e===null?e=[p]:e.push(p),t++}
for(let p in s)if(!(p==="value"||p==="unit")){let c={instancePath:n+"/mass_error",schemaPath:"#/properties/mass_error/anyOf/0/additionalProperties",keyword:"additionalProperties",params:{additionalProperty:p}};
e===null?e=[c]:e.push(c),t++}if(s.value!==void 0){let p=s.value;if(!(typeof p=="number"&&isFinite(p))){let c={instancePath:n+"/mass_error/value",schemaPath:"#/properties/mass_error/anyOf/0/properties/\
value/type",keyword:"type",params:{type:"number"}};e===null?e=[c]:e.push(c),t++}}if(s.unit!==void 0){let p=s.unit;if(typeof p!="string"){let c={instancePath:n+"/mass_error/unit",schemaPath:"#/properti\
es/mass_error/anyOf/0/properties/unit/type",keyword:"type",params:{type:"string"}};e===null?e=[c]:e.push(c),t++}if(!(p==="da"||p==="ppm")){let c={instancePath:n+"/mass_error/unit",schemaPath:"#/proper\
ties/mass_error/anyOf/0/properties/unit/enum",keyword:"enum",params:{allowedValues:d.properties.mass_error.anyOf[0].properties.unit.enum}};e===null?e=[c]:e.push(c),t++}}}else{let p={instancePath:n+"/m\
ass_error",schemaPath:"#/properties/mass_error/anyOf/0/type",keyword:"type",params:{type:"object"}};e===null?e=[p]:e.push(p),t++}var q=y===t;a=a||q;let o=t;if(s!==null){let p={instancePath:n+"/mass_er\
ror",schemaPath:"#/properties/mass_error/anyOf/1/type",keyword:"type",params:{type:"null"}};e===null?e=[p]:e.push(p),t++}var q=o===t;if(a=a||q,a)t=l,e!==null&&(l?e.length=l:e=null);else{let p={instancePath:n+
"/mass_error",schemaPath:"#/properties/mass_error/anyOf",keyword:"anyOf",params:{}};e===null?e=[p]:e.push(p),t++}}if(u.confidence!==void 0){let s=u.confidence;if(!(typeof s=="number"&&isFinite(s))&&s!==
null){let l={instancePath:n+"/confidence",schemaPath:"#/properties/confidence/type",keyword:"type",params:{type:d.properties.confidence.type}};e===null?e=[l]:e.push(l),t++}}if(u.resolved_sequence!==void 0){
let s=u.resolved_sequence;if(typeof s!="string"&&s!==null){let l={instancePath:n+"/resolved_sequence",schemaPath:"#/properties/resolved_sequence/type",keyword:"type",params:{type:d.properties.resolved_sequence.
type}};e===null?e=[l]:e.push(l),t++}if(typeof s=="string"&&h(s)<1){let l={instancePath:n+"/resolved_sequence",schemaPath:"#/properties/resolved_sequence/minLength",keyword:"minLength",params:{limit:1}};
e===null?e=[l]:e.push(l),t++}}}else{let s={instancePath:n,schemaPath:"#/type",keyword:"type",params:{type:"object"}};e===null?e=[s]:e.push(s),t++}return w.errors=e,t===0}w.evaluated={props:!0,dynamicProps:!1,
dynamicItems:!1}});return E();})();

export const validateAnnotationDictionary: Validator<AnnotationDictionary> = compiled;

validateAnnotationDictionary.schema = {
  "description": "One mzPAF label field by field. It can hold the resolved residues, which the text cannot.",
  "type": "object",
  "properties": {
    "schema_version": {"description": "Version of this dictionary.", "type": "integer", "const": 1},
    "ion": {
      "description": "The ion that a label names, before its losses and charge.",
      "anyOf": [
        {
          "description": "A terminal fragment: y3.",
          "type": "object",
          "properties": {
            "type": {"description": "The kind of ion.", "type": "string", "const": "PeptideIon"},
            "series": {
              "description": "An mzPAF series. z is the radical.",
              "type": "string",
              "enum": ["a", "b", "c", "d", "v", "w", "x", "y", "z", "da", "db", "wa", "wb"]
            },
            "position": {"description": "How many residues it holds.", "type": "integer"},
            "sequence": {
              "description": "The residues written in braces, in ProForma.",
              "type": ["string", "null"],
              "minLength": 1
            }
          },
          "required": ["type", "series", "position", "sequence"],
          "additionalProperties": false
        },
        {
          "description": "An internal fragment: m2:4.",
          "type": "object",
          "properties": {
            "type": {
              "description": "The kind of ion.",
              "type": "string",
              "const": "InternalFragment"
            },
            "start_position": {"description": "Its first residue, from 1.", "type": "integer"},
            "end_position": {"description": "Its last residue.", "type": "integer"},
            "sequence": {
              "description": "The residues written in braces, in ProForma.",
              "type": ["string", "null"],
              "minLength": 1
            },
            "nterm_ion_type": {
              "description": "With cterm_ion_type, a cleavage other than b and y.",
              "type": ["string", "null"],
              "enum": ["a", "b", "c", null]
            },
            "cterm_ion_type": {
              "description": "Set together with nterm_ion_type.",
              "type": ["string", "null"],
              "enum": ["x", "y", "z", null]
            }
          },
          "required": [
            "type",
            "start_position",
            "end_position",
            "sequence",
            "nterm_ion_type",
            "cterm_ion_type"
          ],
          "additionalProperties": false
        },
        {
          "description": "The whole analyte: p.",
          "type": "object",
          "properties": {
            "type": {"description": "The kind of ion.", "type": "string", "const": "PrecursorIon"}
          },
          "required": ["type"],
          "additionalProperties": false
        },
        {
          "description": "An immonium ion: IK[Acetyl].",
          "type": "object",
          "properties": {
            "type": {"description": "The kind of ion.", "type": "string", "const": "ImmoniumIon"},
            "amino_acid": {
              "description": "One upper-case letter.",
              "type": "string",
              "pattern": "^[A-Z]$"
            },
            "modification": {
              "description": "A name or a signed mass.",
              "type": ["string", "null"],
              "minLength": 1
            }
          },
          "required": ["type", "amino_acid", "modification"],
          "additionalProperties": false
        },
        {
          "description": "A reference molecule: r[TMT126].",
          "type": "object",
          "properties": {
            "type": {"description": "The kind of ion.", "type": "string", "const": "ReferenceIon"},
            "name": {
              "description": "From the mzPAF list or Unimod.",
              "type": "string",
              "minLength": 1
            }
          },
          "required": ["type", "name"],
          "additionalProperties": false
        },
        {
          "description": "An ion given by its atoms: f{C13H9}.",
          "type": "object",
          "properties": {
            "type": {
              "description": "The kind of ion.",
              "type": "string",
              "const": "ChemicalFormula"
            },
            "formula": {
              "description": "Every atom of the charged ion.",
              "type": "string",
              "minLength": 1
            }
          },
          "required": ["type", "formula"],
          "additionalProperties": false
        },
        {
          "description": "A structure: s{CN=C=O}.",
          "type": "object",
          "properties": {
            "type": {
              "description": "The kind of ion.",
              "type": "string",
              "const": "SMILESCompound"
            },
            "smiles": {"description": "The neutral molecule.", "type": "string", "minLength": 1}
          },
          "required": ["type", "smiles"],
          "additionalProperties": false
        },
        {
          "description": "A compound with a name and no mass: _{Cytosine}.",
          "type": "object",
          "properties": {
            "type": {"description": "The kind of ion.", "type": "string", "const": "NamedCompound"},
            "name": {"description": "Free text.", "type": "string", "minLength": 1}
          },
          "required": ["type", "name"],
          "additionalProperties": false
        },
        {
          "description": "An unexplained peak: ? or ?17.",
          "type": "object",
          "properties": {
            "type": {"description": "The kind of ion.", "type": "string", "const": "UnknownIon"},
            "label": {
              "description": "Ties related unknown peaks together.",
              "type": ["integer", "null"]
            }
          },
          "required": ["type", "label"],
          "additionalProperties": false
        }
      ]
    },
    "analyte_reference": {
      "description": "The n of n@; 0 is a contaminant.",
      "type": ["integer", "null"]
    },
    "is_auxiliary": {
      "description": "True for &, a further peak of the same ion.",
      "type": "boolean"
    },
    "neutral_losses": {
      "description": "In the order written.",
      "type": "array",
      "items": {
        "description": "A neutral loss or gain. Exactly one base is not null.",
        "type": "object",
        "properties": {
          "count": {"description": "Negative for a loss; never 0.", "type": "integer"},
          "base_formula": {
            "description": "A formula: H2O.",
            "type": ["string", "null"],
            "minLength": 1
          },
          "base_mass": {"description": "A bare mass in Da.", "type": ["number", "null"]},
          "base_reference": {
            "description": "A reference molecule or Unimod name.",
            "type": ["string", "null"],
            "minLength": 1
          }
        },
        "required": ["count", "base_formula", "base_mass", "base_reference"],
        "additionalProperties": false
      }
    },
    "isotopes": {
      "description": "In the order written.",
      "type": "array",
      "items": {
        "description": "A step from the monoisotopic peak.",
        "type": "object",
        "properties": {
          "count": {"description": "Signed; never 0.", "type": "integer"},
          "element": {
            "description": "An isotope such as 15N; null for a plain +i.",
            "type": ["string", "null"],
            "pattern": "^[0-9]+[A-Z][a-z]?$"
          },
          "is_average": {"description": "True for +iA.", "type": "boolean"}
        },
        "required": ["count", "element", "is_average"],
        "additionalProperties": false
      }
    },
    "adducts": {
      "description": "They replace the protons.",
      "type": "array",
      "items": {
        "description": "A charge carrier.",
        "type": "object",
        "properties": {
          "count": {"description": "Negative for one taken away; never 0.", "type": "integer"},
          "base_formula": {
            "description": "Its formula, or e for an electron.",
            "type": "string",
            "minLength": 1
          }
        },
        "required": ["count", "base_formula"],
        "additionalProperties": false
      }
    },
    "charge": {"description": "The total charge, signed; never 0.", "type": "integer"},
    "mass_error": {
      "description": "Observed minus theoretical.",
      "anyOf": [
        {
          "type": "object",
          "properties": {
            "value": {"description": "The error.", "type": "number"},
            "unit": {
              "description": "da stands for m/z units.",
              "type": "string",
              "enum": ["da", "ppm"]
            }
          },
          "required": ["value", "unit"],
          "additionalProperties": false
        },
        {"type": "null"}
      ]
    },
    "confidence": {"description": "From 0 to 1.", "type": ["number", "null"]},
    "resolved_sequence": {
      "description": "The ion's residues in ProForma, taken from an analyte.",
      "type": ["string", "null"],
      "minLength": 1
    }
  },
  "required": [
    "schema_version",
    "ion",
    "analyte_reference",
    "is_auxiliary",
    "neutral_losses",
    "isotopes",
    "adducts",
    "charge",
    "mass_error",
    "confidence",
    "resolved_sequence"
  ],
  "additionalProperties": false,
  "x-validator": true
};
