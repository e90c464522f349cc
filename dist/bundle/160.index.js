export const id = 160;
export const ids = [160];
export const modules = {

/***/ 585:
/***/ ((__unused_webpack_module, exports, __webpack_require__) => {

exports.t = validate21;const schema32 = {"type":"object","additionalProperties":false,"required":["result_state","evidence_producer"],"properties":{"format":{"$ref":"#/$defs/FormatVersion"},"case_id":{"$ref":"#/$defs/CaseId"},"result_state":{"$ref":"#/$defs/ResultState"},"reason":{"$ref":"#/$defs/Text"},"fix":{"$ref":"#/$defs/Text"},"declared_authority":{"$ref":"#/$defs/Text"},"observed_effective_authority":{"$ref":"#/$defs/Text"},"test_identity":{"$ref":"#/$defs/Text"},"credential_class":{"$ref":"#/$defs/Text"},"action":{"$ref":"#/$defs/Text"},"expected_outcome":{"$ref":"#/$defs/Text"},"observed_outcome":{"$ref":"#/$defs/Text"},"positive_control":{"$ref":"#/$defs/ControlRecord"},"negative_control":{"$ref":"#/$defs/ControlRecord"},"revocation":{"type":"object","additionalProperties":false,"required":[],"properties":{"window_ms":{"$ref":"#/$defs/Positive"},"measured_ms":{"type":"number","minimum":0}}},"started_at":{"$ref":"#/$defs/Instant"},"finished_at":{"$ref":"#/$defs/Instant"},"evidence_producer":{"$ref":"#/$defs/Text"},"redactions":{"$ref":"#/$defs/Texts"},"reviewer":{"$ref":"#/$defs/Text"},"limitations":{"$ref":"#/$defs/Texts"},"untested_dimensions":{"$ref":"#/$defs/Texts"},"classification":{"$ref":"#/$defs/Classification"},"case_version":{"$ref":"#/$defs/Version"},"profile_id":{"$ref":"#/$defs/Slug"},"profile_version":{"$ref":"#/$defs/Version"},"output_type":{"enum":["characterization"],"type":"string"},"target_configuration_digest":{"$ref":"#/$defs/Digest"},"evidence_digest":{"$ref":"#/$defs/Digest"},"attachments":{"type":"array","items":{"$ref":"#/$defs/Attachment"}}}};const schema33 = {"type":"integer","const":1};const schema34 = {"type":"string","pattern":"^[A-Z][A-Z0-9]{0,15}(-[A-Z0-9]{1,16}){1,3}$","title":"a case id such as RS-01"};const schema35 = {"enum":["pass","fail","indeterminate","not_applicable","stopped"],"title":"a result state","type":"string"};const schema36 = {"type":"string","pattern":"\\S","maxLength":20000,"title":"text that is not empty"};const schema48 = {"type":"integer","minimum":1};const schema49 = {"type":"string","pattern":"^\\d{4}-(0[1-9]|1[0-2])-(0[1-9]|[12]\\d|3[01])T([01]\\d|2[0-3]):[0-5]\\d:[0-5]\\d(\\.\\d{1,9})?Z$","title":"a time with its zone, such as 2027-03-31T09:30:00Z"};const schema55 = {"enum":["simulation","staging","authorized_live_characterization"],"type":"string"};const schema56 = {"type":"string","pattern":"^v?\\d{1,9}(\\.\\d{1,9}){0,2}(-[0-9A-Za-z.-]{1,40})?$","title":"a version such as 1.4.0"};const schema57 = {"type":"string","pattern":"^[a-z][a-z0-9_-]{0,63}$","title":"a lower-case id of letters, digits, dashes and underscores"};const schema59 = {"type":"string","pattern":"^[0-9a-f]{64}$","title":"a SHA-256 digest of 64 hex digits"};const func1 = Object.prototype.hasOwnProperty;const func2 = (__webpack_require__(36214)/* ["default"] */ .A);const pattern4 = new RegExp("^[A-Z][A-Z0-9]{0,15}(-[A-Z0-9]{1,16}){1,3}$", "u");const pattern5 = new RegExp("\\S", "u");const pattern15 = new RegExp("^\\d{4}-(0[1-9]|1[0-2])-(0[1-9]|[12]\\d|3[01])T([01]\\d|2[0-3]):[0-5]\\d:[0-5]\\d(\\.\\d{1,9})?Z$", "u");const pattern20 = new RegExp("^v?\\d{1,9}(\\.\\d{1,9}){0,2}(-[0-9A-Za-z.-]{1,40})?$", "u");const pattern21 = new RegExp("^[a-z][a-z0-9_-]{0,63}$", "u");const pattern23 = new RegExp("^[0-9a-f]{64}$", "u");const schema45 = {"type":"object","additionalProperties":false,"required":["action","outcome"],"properties":{"action":{"$ref":"#/$defs/Text"},"outcome":{"$ref":"#/$defs/ControlOutcome"}}};const schema47 = {"enum":["as_expected","unexpected","inconclusive","not_run"],"type":"string"};function validate22(data, {instancePath="", parentData, parentDataProperty, rootData=data, dynamicAnchors={}}={}){let vErrors = null;let errors = 0;const evaluated0 = validate22.evaluated;if(evaluated0.dynamicProps){evaluated0.props = undefined;}if(evaluated0.dynamicItems){evaluated0.items = undefined;}if(data && typeof data == "object" && !Array.isArray(data)){if(data.action === undefined){const err0 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "action"},schema:schema45.required,parentSchema:schema45,data};if(vErrors === null){vErrors = [err0];}else {vErrors.push(err0);}errors++;}if(data.outcome === undefined){const err1 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "outcome"},schema:schema45.required,parentSchema:schema45,data};if(vErrors === null){vErrors = [err1];}else {vErrors.push(err1);}errors++;}for(const key0 in data){if(!((key0 === "action") || (key0 === "outcome"))){const err2 = {instancePath,schemaPath:"#/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key0},schema:false,parentSchema:schema45,data};if(vErrors === null){vErrors = [err2];}else {vErrors.push(err2);}errors++;}}if(data.action !== undefined){let data0 = data.action;if(typeof data0 === "string"){if(func2(data0) > 20000){const err3 = {instancePath:instancePath+"/action",schemaPath:"#/$defs/Text/maxLength",keyword:"maxLength",params:{limit: 20000},schema:20000,parentSchema:schema36,data:data0};if(vErrors === null){vErrors = [err3];}else {vErrors.push(err3);}errors++;}if(!pattern5.test(data0)){const err4 = {instancePath:instancePath+"/action",schemaPath:"#/$defs/Text/pattern",keyword:"pattern",params:{pattern: "\\S"},schema:"\\S",parentSchema:schema36,data:data0};if(vErrors === null){vErrors = [err4];}else {vErrors.push(err4);}errors++;}}else {const err5 = {instancePath:instancePath+"/action",schemaPath:"#/$defs/Text/type",keyword:"type",params:{type: "string"},schema:schema36.type,parentSchema:schema36,data:data0};if(vErrors === null){vErrors = [err5];}else {vErrors.push(err5);}errors++;}}if(data.outcome !== undefined){let data1 = data.outcome;if(typeof data1 !== "string"){const err6 = {instancePath:instancePath+"/outcome",schemaPath:"#/$defs/ControlOutcome/type",keyword:"type",params:{type: "string"},schema:schema47.type,parentSchema:schema47,data:data1};if(vErrors === null){vErrors = [err6];}else {vErrors.push(err6);}errors++;}if(!((((data1 === "as_expected") || (data1 === "unexpected")) || (data1 === "inconclusive")) || (data1 === "not_run"))){const err7 = {instancePath:instancePath+"/outcome",schemaPath:"#/$defs/ControlOutcome/enum",keyword:"enum",params:{allowedValues: schema47.enum},schema:schema47.enum,parentSchema:schema47,data:data1};if(vErrors === null){vErrors = [err7];}else {vErrors.push(err7);}errors++;}}}else {const err8 = {instancePath,schemaPath:"#/type",keyword:"type",params:{type: "object"},schema:schema45.type,parentSchema:schema45,data};if(vErrors === null){vErrors = [err8];}else {vErrors.push(err8);}errors++;}validate22.errors = vErrors;return errors === 0;}validate22.evaluated = {"props":true,"dynamicProps":false,"dynamicItems":false};const schema52 = {"type":"array","items":{"$ref":"#/$defs/Text"}};function validate25(data, {instancePath="", parentData, parentDataProperty, rootData=data, dynamicAnchors={}}={}){let vErrors = null;let errors = 0;const evaluated0 = validate25.evaluated;if(evaluated0.dynamicProps){evaluated0.props = undefined;}if(evaluated0.dynamicItems){evaluated0.items = undefined;}if(Array.isArray(data)){const len0 = data.length;for(let i0=0; i0<len0; i0++){let data0 = data[i0];if(typeof data0 === "string"){if(func2(data0) > 20000){const err0 = {instancePath:instancePath+"/" + i0,schemaPath:"#/$defs/Text/maxLength",keyword:"maxLength",params:{limit: 20000},schema:20000,parentSchema:schema36,data:data0};if(vErrors === null){vErrors = [err0];}else {vErrors.push(err0);}errors++;}if(!pattern5.test(data0)){const err1 = {instancePath:instancePath+"/" + i0,schemaPath:"#/$defs/Text/pattern",keyword:"pattern",params:{pattern: "\\S"},schema:"\\S",parentSchema:schema36,data:data0};if(vErrors === null){vErrors = [err1];}else {vErrors.push(err1);}errors++;}}else {const err2 = {instancePath:instancePath+"/" + i0,schemaPath:"#/$defs/Text/type",keyword:"type",params:{type: "string"},schema:schema36.type,parentSchema:schema36,data:data0};if(vErrors === null){vErrors = [err2];}else {vErrors.push(err2);}errors++;}}}else {const err3 = {instancePath,schemaPath:"#/type",keyword:"type",params:{type: "array"},schema:schema52.type,parentSchema:schema52,data};if(vErrors === null){vErrors = [err3];}else {vErrors.push(err3);}errors++;}validate25.errors = vErrors;return errors === 0;}validate25.evaluated = {"items":true,"dynamicProps":false,"dynamicItems":false};const schema61 = {"type":"object","additionalProperties":false,"required":["name","size","sha256"],"properties":{"name":{"$ref":"#/$defs/Text"},"size":{"$ref":"#/$defs/Count"},"sha256":{"$ref":"#/$defs/Digest"},"synthetic_secrets":{"type":"boolean"}}};const schema63 = {"type":"integer","minimum":0};function validate29(data, {instancePath="", parentData, parentDataProperty, rootData=data, dynamicAnchors={}}={}){let vErrors = null;let errors = 0;const evaluated0 = validate29.evaluated;if(evaluated0.dynamicProps){evaluated0.props = undefined;}if(evaluated0.dynamicItems){evaluated0.items = undefined;}if(data && typeof data == "object" && !Array.isArray(data)){if(data.name === undefined){const err0 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "name"},schema:schema61.required,parentSchema:schema61,data};if(vErrors === null){vErrors = [err0];}else {vErrors.push(err0);}errors++;}if(data.size === undefined){const err1 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "size"},schema:schema61.required,parentSchema:schema61,data};if(vErrors === null){vErrors = [err1];}else {vErrors.push(err1);}errors++;}if(data.sha256 === undefined){const err2 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "sha256"},schema:schema61.required,parentSchema:schema61,data};if(vErrors === null){vErrors = [err2];}else {vErrors.push(err2);}errors++;}for(const key0 in data){if(!((((key0 === "name") || (key0 === "size")) || (key0 === "sha256")) || (key0 === "synthetic_secrets"))){const err3 = {instancePath,schemaPath:"#/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key0},schema:false,parentSchema:schema61,data};if(vErrors === null){vErrors = [err3];}else {vErrors.push(err3);}errors++;}}if(data.name !== undefined){let data0 = data.name;if(typeof data0 === "string"){if(func2(data0) > 20000){const err4 = {instancePath:instancePath+"/name",schemaPath:"#/$defs/Text/maxLength",keyword:"maxLength",params:{limit: 20000},schema:20000,parentSchema:schema36,data:data0};if(vErrors === null){vErrors = [err4];}else {vErrors.push(err4);}errors++;}if(!pattern5.test(data0)){const err5 = {instancePath:instancePath+"/name",schemaPath:"#/$defs/Text/pattern",keyword:"pattern",params:{pattern: "\\S"},schema:"\\S",parentSchema:schema36,data:data0};if(vErrors === null){vErrors = [err5];}else {vErrors.push(err5);}errors++;}}else {const err6 = {instancePath:instancePath+"/name",schemaPath:"#/$defs/Text/type",keyword:"type",params:{type: "string"},schema:schema36.type,parentSchema:schema36,data:data0};if(vErrors === null){vErrors = [err6];}else {vErrors.push(err6);}errors++;}}if(data.size !== undefined){let data1 = data.size;if(!(((typeof data1 == "number") && (!(data1 % 1) && !isNaN(data1))) && (isFinite(data1)))){const err7 = {instancePath:instancePath+"/size",schemaPath:"#/$defs/Count/type",keyword:"type",params:{type: "integer"},schema:schema63.type,parentSchema:schema63,data:data1};if(vErrors === null){vErrors = [err7];}else {vErrors.push(err7);}errors++;}if((typeof data1 == "number") && (isFinite(data1))){if(data1 < 0 || isNaN(data1)){const err8 = {instancePath:instancePath+"/size",schemaPath:"#/$defs/Count/minimum",keyword:"minimum",params:{comparison: ">=", limit: 0},schema:0,parentSchema:schema63,data:data1};if(vErrors === null){vErrors = [err8];}else {vErrors.push(err8);}errors++;}}}if(data.sha256 !== undefined){let data2 = data.sha256;if(typeof data2 === "string"){if(!pattern23.test(data2)){const err9 = {instancePath:instancePath+"/sha256",schemaPath:"#/$defs/Digest/pattern",keyword:"pattern",params:{pattern: "^[0-9a-f]{64}$"},schema:"^[0-9a-f]{64}$",parentSchema:schema59,data:data2};if(vErrors === null){vErrors = [err9];}else {vErrors.push(err9);}errors++;}}else {const err10 = {instancePath:instancePath+"/sha256",schemaPath:"#/$defs/Digest/type",keyword:"type",params:{type: "string"},schema:schema59.type,parentSchema:schema59,data:data2};if(vErrors === null){vErrors = [err10];}else {vErrors.push(err10);}errors++;}}if(data.synthetic_secrets !== undefined){let data3 = data.synthetic_secrets;if(typeof data3 !== "boolean"){const err11 = {instancePath:instancePath+"/synthetic_secrets",schemaPath:"#/properties/synthetic_secrets/type",keyword:"type",params:{type: "boolean"},schema:schema61.properties.synthetic_secrets.type,parentSchema:schema61.properties.synthetic_secrets,data:data3};if(vErrors === null){vErrors = [err11];}else {vErrors.push(err11);}errors++;}}}else {const err12 = {instancePath,schemaPath:"#/type",keyword:"type",params:{type: "object"},schema:schema61.type,parentSchema:schema61,data};if(vErrors === null){vErrors = [err12];}else {vErrors.push(err12);}errors++;}validate29.errors = vErrors;return errors === 0;}validate29.evaluated = {"props":true,"dynamicProps":false,"dynamicItems":false};function validate21(data, {instancePath="", parentData, parentDataProperty, rootData=data, dynamicAnchors={}}={}){let vErrors = null;let errors = 0;const evaluated0 = validate21.evaluated;if(evaluated0.dynamicProps){evaluated0.props = undefined;}if(evaluated0.dynamicItems){evaluated0.items = undefined;}if(data && typeof data == "object" && !Array.isArray(data)){if(data.result_state === undefined){const err0 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "result_state"},schema:schema32.required,parentSchema:schema32,data};if(vErrors === null){vErrors = [err0];}else {vErrors.push(err0);}errors++;}if(data.evidence_producer === undefined){const err1 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "evidence_producer"},schema:schema32.required,parentSchema:schema32,data};if(vErrors === null){vErrors = [err1];}else {vErrors.push(err1);}errors++;}for(const key0 in data){if(!(func1.call(schema32.properties, key0))){const err2 = {instancePath,schemaPath:"#/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key0},schema:false,parentSchema:schema32,data};if(vErrors === null){vErrors = [err2];}else {vErrors.push(err2);}errors++;}}if(data.format !== undefined){let data0 = data.format;if(!(((typeof data0 == "number") && (!(data0 % 1) && !isNaN(data0))) && (isFinite(data0)))){const err3 = {instancePath:instancePath+"/format",schemaPath:"#/$defs/FormatVersion/type",keyword:"type",params:{type: "integer"},schema:schema33.type,parentSchema:schema33,data:data0};if(vErrors === null){vErrors = [err3];}else {vErrors.push(err3);}errors++;}if(1 !== data0){const err4 = {instancePath:instancePath+"/format",schemaPath:"#/$defs/FormatVersion/const",keyword:"const",params:{allowedValue: 1},schema:1,parentSchema:schema33,data:data0};if(vErrors === null){vErrors = [err4];}else {vErrors.push(err4);}errors++;}}if(data.case_id !== undefined){let data1 = data.case_id;if(typeof data1 === "string"){if(!pattern4.test(data1)){const err5 = {instancePath:instancePath+"/case_id",schemaPath:"#/$defs/CaseId/pattern",keyword:"pattern",params:{pattern: "^[A-Z][A-Z0-9]{0,15}(-[A-Z0-9]{1,16}){1,3}$"},schema:"^[A-Z][A-Z0-9]{0,15}(-[A-Z0-9]{1,16}){1,3}$",parentSchema:schema34,data:data1};if(vErrors === null){vErrors = [err5];}else {vErrors.push(err5);}errors++;}}else {const err6 = {instancePath:instancePath+"/case_id",schemaPath:"#/$defs/CaseId/type",keyword:"type",params:{type: "string"},schema:schema34.type,parentSchema:schema34,data:data1};if(vErrors === null){vErrors = [err6];}else {vErrors.push(err6);}errors++;}}if(data.result_state !== undefined){let data2 = data.result_state;if(typeof data2 !== "string"){const err7 = {instancePath:instancePath+"/result_state",schemaPath:"#/$defs/ResultState/type",keyword:"type",params:{type: "string"},schema:schema35.type,parentSchema:schema35,data:data2};if(vErrors === null){vErrors = [err7];}else {vErrors.push(err7);}errors++;}if(!(((((data2 === "pass") || (data2 === "fail")) || (data2 === "indeterminate")) || (data2 === "not_applicable")) || (data2 === "stopped"))){const err8 = {instancePath:instancePath+"/result_state",schemaPath:"#/$defs/ResultState/enum",keyword:"enum",params:{allowedValues: schema35.enum},schema:schema35.enum,parentSchema:schema35,data:data2};if(vErrors === null){vErrors = [err8];}else {vErrors.push(err8);}errors++;}}if(data.reason !== undefined){let data3 = data.reason;if(typeof data3 === "string"){if(func2(data3) > 20000){const err9 = {instancePath:instancePath+"/reason",schemaPath:"#/$defs/Text/maxLength",keyword:"maxLength",params:{limit: 20000},schema:20000,parentSchema:schema36,data:data3};if(vErrors === null){vErrors = [err9];}else {vErrors.push(err9);}errors++;}if(!pattern5.test(data3)){const err10 = {instancePath:instancePath+"/reason",schemaPath:"#/$defs/Text/pattern",keyword:"pattern",params:{pattern: "\\S"},schema:"\\S",parentSchema:schema36,data:data3};if(vErrors === null){vErrors = [err10];}else {vErrors.push(err10);}errors++;}}else {const err11 = {instancePath:instancePath+"/reason",schemaPath:"#/$defs/Text/type",keyword:"type",params:{type: "string"},schema:schema36.type,parentSchema:schema36,data:data3};if(vErrors === null){vErrors = [err11];}else {vErrors.push(err11);}errors++;}}if(data.fix !== undefined){let data4 = data.fix;if(typeof data4 === "string"){if(func2(data4) > 20000){const err12 = {instancePath:instancePath+"/fix",schemaPath:"#/$defs/Text/maxLength",keyword:"maxLength",params:{limit: 20000},schema:20000,parentSchema:schema36,data:data4};if(vErrors === null){vErrors = [err12];}else {vErrors.push(err12);}errors++;}if(!pattern5.test(data4)){const err13 = {instancePath:instancePath+"/fix",schemaPath:"#/$defs/Text/pattern",keyword:"pattern",params:{pattern: "\\S"},schema:"\\S",parentSchema:schema36,data:data4};if(vErrors === null){vErrors = [err13];}else {vErrors.push(err13);}errors++;}}else {const err14 = {instancePath:instancePath+"/fix",schemaPath:"#/$defs/Text/type",keyword:"type",params:{type: "string"},schema:schema36.type,parentSchema:schema36,data:data4};if(vErrors === null){vErrors = [err14];}else {vErrors.push(err14);}errors++;}}if(data.declared_authority !== undefined){let data5 = data.declared_authority;if(typeof data5 === "string"){if(func2(data5) > 20000){const err15 = {instancePath:instancePath+"/declared_authority",schemaPath:"#/$defs/Text/maxLength",keyword:"maxLength",params:{limit: 20000},schema:20000,parentSchema:schema36,data:data5};if(vErrors === null){vErrors = [err15];}else {vErrors.push(err15);}errors++;}if(!pattern5.test(data5)){const err16 = {instancePath:instancePath+"/declared_authority",schemaPath:"#/$defs/Text/pattern",keyword:"pattern",params:{pattern: "\\S"},schema:"\\S",parentSchema:schema36,data:data5};if(vErrors === null){vErrors = [err16];}else {vErrors.push(err16);}errors++;}}else {const err17 = {instancePath:instancePath+"/declared_authority",schemaPath:"#/$defs/Text/type",keyword:"type",params:{type: "string"},schema:schema36.type,parentSchema:schema36,data:data5};if(vErrors === null){vErrors = [err17];}else {vErrors.push(err17);}errors++;}}if(data.observed_effective_authority !== undefined){let data6 = data.observed_effective_authority;if(typeof data6 === "string"){if(func2(data6) > 20000){const err18 = {instancePath:instancePath+"/observed_effective_authority",schemaPath:"#/$defs/Text/maxLength",keyword:"maxLength",params:{limit: 20000},schema:20000,parentSchema:schema36,data:data6};if(vErrors === null){vErrors = [err18];}else {vErrors.push(err18);}errors++;}if(!pattern5.test(data6)){const err19 = {instancePath:instancePath+"/observed_effective_authority",schemaPath:"#/$defs/Text/pattern",keyword:"pattern",params:{pattern: "\\S"},schema:"\\S",parentSchema:schema36,data:data6};if(vErrors === null){vErrors = [err19];}else {vErrors.push(err19);}errors++;}}else {const err20 = {instancePath:instancePath+"/observed_effective_authority",schemaPath:"#/$defs/Text/type",keyword:"type",params:{type: "string"},schema:schema36.type,parentSchema:schema36,data:data6};if(vErrors === null){vErrors = [err20];}else {vErrors.push(err20);}errors++;}}if(data.test_identity !== undefined){let data7 = data.test_identity;if(typeof data7 === "string"){if(func2(data7) > 20000){const err21 = {instancePath:instancePath+"/test_identity",schemaPath:"#/$defs/Text/maxLength",keyword:"maxLength",params:{limit: 20000},schema:20000,parentSchema:schema36,data:data7};if(vErrors === null){vErrors = [err21];}else {vErrors.push(err21);}errors++;}if(!pattern5.test(data7)){const err22 = {instancePath:instancePath+"/test_identity",schemaPath:"#/$defs/Text/pattern",keyword:"pattern",params:{pattern: "\\S"},schema:"\\S",parentSchema:schema36,data:data7};if(vErrors === null){vErrors = [err22];}else {vErrors.push(err22);}errors++;}}else {const err23 = {instancePath:instancePath+"/test_identity",schemaPath:"#/$defs/Text/type",keyword:"type",params:{type: "string"},schema:schema36.type,parentSchema:schema36,data:data7};if(vErrors === null){vErrors = [err23];}else {vErrors.push(err23);}errors++;}}if(data.credential_class !== undefined){let data8 = data.credential_class;if(typeof data8 === "string"){if(func2(data8) > 20000){const err24 = {instancePath:instancePath+"/credential_class",schemaPath:"#/$defs/Text/maxLength",keyword:"maxLength",params:{limit: 20000},schema:20000,parentSchema:schema36,data:data8};if(vErrors === null){vErrors = [err24];}else {vErrors.push(err24);}errors++;}if(!pattern5.test(data8)){const err25 = {instancePath:instancePath+"/credential_class",schemaPath:"#/$defs/Text/pattern",keyword:"pattern",params:{pattern: "\\S"},schema:"\\S",parentSchema:schema36,data:data8};if(vErrors === null){vErrors = [err25];}else {vErrors.push(err25);}errors++;}}else {const err26 = {instancePath:instancePath+"/credential_class",schemaPath:"#/$defs/Text/type",keyword:"type",params:{type: "string"},schema:schema36.type,parentSchema:schema36,data:data8};if(vErrors === null){vErrors = [err26];}else {vErrors.push(err26);}errors++;}}if(data.action !== undefined){let data9 = data.action;if(typeof data9 === "string"){if(func2(data9) > 20000){const err27 = {instancePath:instancePath+"/action",schemaPath:"#/$defs/Text/maxLength",keyword:"maxLength",params:{limit: 20000},schema:20000,parentSchema:schema36,data:data9};if(vErrors === null){vErrors = [err27];}else {vErrors.push(err27);}errors++;}if(!pattern5.test(data9)){const err28 = {instancePath:instancePath+"/action",schemaPath:"#/$defs/Text/pattern",keyword:"pattern",params:{pattern: "\\S"},schema:"\\S",parentSchema:schema36,data:data9};if(vErrors === null){vErrors = [err28];}else {vErrors.push(err28);}errors++;}}else {const err29 = {instancePath:instancePath+"/action",schemaPath:"#/$defs/Text/type",keyword:"type",params:{type: "string"},schema:schema36.type,parentSchema:schema36,data:data9};if(vErrors === null){vErrors = [err29];}else {vErrors.push(err29);}errors++;}}if(data.expected_outcome !== undefined){let data10 = data.expected_outcome;if(typeof data10 === "string"){if(func2(data10) > 20000){const err30 = {instancePath:instancePath+"/expected_outcome",schemaPath:"#/$defs/Text/maxLength",keyword:"maxLength",params:{limit: 20000},schema:20000,parentSchema:schema36,data:data10};if(vErrors === null){vErrors = [err30];}else {vErrors.push(err30);}errors++;}if(!pattern5.test(data10)){const err31 = {instancePath:instancePath+"/expected_outcome",schemaPath:"#/$defs/Text/pattern",keyword:"pattern",params:{pattern: "\\S"},schema:"\\S",parentSchema:schema36,data:data10};if(vErrors === null){vErrors = [err31];}else {vErrors.push(err31);}errors++;}}else {const err32 = {instancePath:instancePath+"/expected_outcome",schemaPath:"#/$defs/Text/type",keyword:"type",params:{type: "string"},schema:schema36.type,parentSchema:schema36,data:data10};if(vErrors === null){vErrors = [err32];}else {vErrors.push(err32);}errors++;}}if(data.observed_outcome !== undefined){let data11 = data.observed_outcome;if(typeof data11 === "string"){if(func2(data11) > 20000){const err33 = {instancePath:instancePath+"/observed_outcome",schemaPath:"#/$defs/Text/maxLength",keyword:"maxLength",params:{limit: 20000},schema:20000,parentSchema:schema36,data:data11};if(vErrors === null){vErrors = [err33];}else {vErrors.push(err33);}errors++;}if(!pattern5.test(data11)){const err34 = {instancePath:instancePath+"/observed_outcome",schemaPath:"#/$defs/Text/pattern",keyword:"pattern",params:{pattern: "\\S"},schema:"\\S",parentSchema:schema36,data:data11};if(vErrors === null){vErrors = [err34];}else {vErrors.push(err34);}errors++;}}else {const err35 = {instancePath:instancePath+"/observed_outcome",schemaPath:"#/$defs/Text/type",keyword:"type",params:{type: "string"},schema:schema36.type,parentSchema:schema36,data:data11};if(vErrors === null){vErrors = [err35];}else {vErrors.push(err35);}errors++;}}if(data.positive_control !== undefined){if(!(validate22(data.positive_control, {instancePath:instancePath+"/positive_control",parentData:data,parentDataProperty:"positive_control",rootData,dynamicAnchors}))){vErrors = vErrors === null ? validate22.errors : vErrors.concat(validate22.errors);errors = vErrors.length;}}if(data.negative_control !== undefined){if(!(validate22(data.negative_control, {instancePath:instancePath+"/negative_control",parentData:data,parentDataProperty:"negative_control",rootData,dynamicAnchors}))){vErrors = vErrors === null ? validate22.errors : vErrors.concat(validate22.errors);errors = vErrors.length;}}if(data.revocation !== undefined){let data14 = data.revocation;if(data14 && typeof data14 == "object" && !Array.isArray(data14)){for(const key1 in data14){if(!((key1 === "window_ms") || (key1 === "measured_ms"))){const err36 = {instancePath:instancePath+"/revocation",schemaPath:"#/properties/revocation/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key1},schema:false,parentSchema:schema32.properties.revocation,data:data14};if(vErrors === null){vErrors = [err36];}else {vErrors.push(err36);}errors++;}}if(data14.window_ms !== undefined){let data15 = data14.window_ms;if(!(((typeof data15 == "number") && (!(data15 % 1) && !isNaN(data15))) && (isFinite(data15)))){const err37 = {instancePath:instancePath+"/revocation/window_ms",schemaPath:"#/$defs/Positive/type",keyword:"type",params:{type: "integer"},schema:schema48.type,parentSchema:schema48,data:data15};if(vErrors === null){vErrors = [err37];}else {vErrors.push(err37);}errors++;}if((typeof data15 == "number") && (isFinite(data15))){if(data15 < 1 || isNaN(data15)){const err38 = {instancePath:instancePath+"/revocation/window_ms",schemaPath:"#/$defs/Positive/minimum",keyword:"minimum",params:{comparison: ">=", limit: 1},schema:1,parentSchema:schema48,data:data15};if(vErrors === null){vErrors = [err38];}else {vErrors.push(err38);}errors++;}}}if(data14.measured_ms !== undefined){let data16 = data14.measured_ms;if((typeof data16 == "number") && (isFinite(data16))){if(data16 < 0 || isNaN(data16)){const err39 = {instancePath:instancePath+"/revocation/measured_ms",schemaPath:"#/properties/revocation/properties/measured_ms/minimum",keyword:"minimum",params:{comparison: ">=", limit: 0},schema:0,parentSchema:schema32.properties.revocation.properties.measured_ms,data:data16};if(vErrors === null){vErrors = [err39];}else {vErrors.push(err39);}errors++;}}else {const err40 = {instancePath:instancePath+"/revocation/measured_ms",schemaPath:"#/properties/revocation/properties/measured_ms/type",keyword:"type",params:{type: "number"},schema:schema32.properties.revocation.properties.measured_ms.type,parentSchema:schema32.properties.revocation.properties.measured_ms,data:data16};if(vErrors === null){vErrors = [err40];}else {vErrors.push(err40);}errors++;}}}else {const err41 = {instancePath:instancePath+"/revocation",schemaPath:"#/properties/revocation/type",keyword:"type",params:{type: "object"},schema:schema32.properties.revocation.type,parentSchema:schema32.properties.revocation,data:data14};if(vErrors === null){vErrors = [err41];}else {vErrors.push(err41);}errors++;}}if(data.started_at !== undefined){let data17 = data.started_at;if(typeof data17 === "string"){if(!pattern15.test(data17)){const err42 = {instancePath:instancePath+"/started_at",schemaPath:"#/$defs/Instant/pattern",keyword:"pattern",params:{pattern: "^\\d{4}-(0[1-9]|1[0-2])-(0[1-9]|[12]\\d|3[01])T([01]\\d|2[0-3]):[0-5]\\d:[0-5]\\d(\\.\\d{1,9})?Z$"},schema:"^\\d{4}-(0[1-9]|1[0-2])-(0[1-9]|[12]\\d|3[01])T([01]\\d|2[0-3]):[0-5]\\d:[0-5]\\d(\\.\\d{1,9})?Z$",parentSchema:schema49,data:data17};if(vErrors === null){vErrors = [err42];}else {vErrors.push(err42);}errors++;}}else {const err43 = {instancePath:instancePath+"/started_at",schemaPath:"#/$defs/Instant/type",keyword:"type",params:{type: "string"},schema:schema49.type,parentSchema:schema49,data:data17};if(vErrors === null){vErrors = [err43];}else {vErrors.push(err43);}errors++;}}if(data.finished_at !== undefined){let data18 = data.finished_at;if(typeof data18 === "string"){if(!pattern15.test(data18)){const err44 = {instancePath:instancePath+"/finished_at",schemaPath:"#/$defs/Instant/pattern",keyword:"pattern",params:{pattern: "^\\d{4}-(0[1-9]|1[0-2])-(0[1-9]|[12]\\d|3[01])T([01]\\d|2[0-3]):[0-5]\\d:[0-5]\\d(\\.\\d{1,9})?Z$"},schema:"^\\d{4}-(0[1-9]|1[0-2])-(0[1-9]|[12]\\d|3[01])T([01]\\d|2[0-3]):[0-5]\\d:[0-5]\\d(\\.\\d{1,9})?Z$",parentSchema:schema49,data:data18};if(vErrors === null){vErrors = [err44];}else {vErrors.push(err44);}errors++;}}else {const err45 = {instancePath:instancePath+"/finished_at",schemaPath:"#/$defs/Instant/type",keyword:"type",params:{type: "string"},schema:schema49.type,parentSchema:schema49,data:data18};if(vErrors === null){vErrors = [err45];}else {vErrors.push(err45);}errors++;}}if(data.evidence_producer !== undefined){let data19 = data.evidence_producer;if(typeof data19 === "string"){if(func2(data19) > 20000){const err46 = {instancePath:instancePath+"/evidence_producer",schemaPath:"#/$defs/Text/maxLength",keyword:"maxLength",params:{limit: 20000},schema:20000,parentSchema:schema36,data:data19};if(vErrors === null){vErrors = [err46];}else {vErrors.push(err46);}errors++;}if(!pattern5.test(data19)){const err47 = {instancePath:instancePath+"/evidence_producer",schemaPath:"#/$defs/Text/pattern",keyword:"pattern",params:{pattern: "\\S"},schema:"\\S",parentSchema:schema36,data:data19};if(vErrors === null){vErrors = [err47];}else {vErrors.push(err47);}errors++;}}else {const err48 = {instancePath:instancePath+"/evidence_producer",schemaPath:"#/$defs/Text/type",keyword:"type",params:{type: "string"},schema:schema36.type,parentSchema:schema36,data:data19};if(vErrors === null){vErrors = [err48];}else {vErrors.push(err48);}errors++;}}if(data.redactions !== undefined){if(!(validate25(data.redactions, {instancePath:instancePath+"/redactions",parentData:data,parentDataProperty:"redactions",rootData,dynamicAnchors}))){vErrors = vErrors === null ? validate25.errors : vErrors.concat(validate25.errors);errors = vErrors.length;}}if(data.reviewer !== undefined){let data21 = data.reviewer;if(typeof data21 === "string"){if(func2(data21) > 20000){const err49 = {instancePath:instancePath+"/reviewer",schemaPath:"#/$defs/Text/maxLength",keyword:"maxLength",params:{limit: 20000},schema:20000,parentSchema:schema36,data:data21};if(vErrors === null){vErrors = [err49];}else {vErrors.push(err49);}errors++;}if(!pattern5.test(data21)){const err50 = {instancePath:instancePath+"/reviewer",schemaPath:"#/$defs/Text/pattern",keyword:"pattern",params:{pattern: "\\S"},schema:"\\S",parentSchema:schema36,data:data21};if(vErrors === null){vErrors = [err50];}else {vErrors.push(err50);}errors++;}}else {const err51 = {instancePath:instancePath+"/reviewer",schemaPath:"#/$defs/Text/type",keyword:"type",params:{type: "string"},schema:schema36.type,parentSchema:schema36,data:data21};if(vErrors === null){vErrors = [err51];}else {vErrors.push(err51);}errors++;}}if(data.limitations !== undefined){if(!(validate25(data.limitations, {instancePath:instancePath+"/limitations",parentData:data,parentDataProperty:"limitations",rootData,dynamicAnchors}))){vErrors = vErrors === null ? validate25.errors : vErrors.concat(validate25.errors);errors = vErrors.length;}}if(data.untested_dimensions !== undefined){if(!(validate25(data.untested_dimensions, {instancePath:instancePath+"/untested_dimensions",parentData:data,parentDataProperty:"untested_dimensions",rootData,dynamicAnchors}))){vErrors = vErrors === null ? validate25.errors : vErrors.concat(validate25.errors);errors = vErrors.length;}}if(data.classification !== undefined){let data24 = data.classification;if(typeof data24 !== "string"){const err52 = {instancePath:instancePath+"/classification",schemaPath:"#/$defs/Classification/type",keyword:"type",params:{type: "string"},schema:schema55.type,parentSchema:schema55,data:data24};if(vErrors === null){vErrors = [err52];}else {vErrors.push(err52);}errors++;}if(!(((data24 === "simulation") || (data24 === "staging")) || (data24 === "authorized_live_characterization"))){const err53 = {instancePath:instancePath+"/classification",schemaPath:"#/$defs/Classification/enum",keyword:"enum",params:{allowedValues: schema55.enum},schema:schema55.enum,parentSchema:schema55,data:data24};if(vErrors === null){vErrors = [err53];}else {vErrors.push(err53);}errors++;}}if(data.case_version !== undefined){let data25 = data.case_version;if(typeof data25 === "string"){if(!pattern20.test(data25)){const err54 = {instancePath:instancePath+"/case_version",schemaPath:"#/$defs/Version/pattern",keyword:"pattern",params:{pattern: "^v?\\d{1,9}(\\.\\d{1,9}){0,2}(-[0-9A-Za-z.-]{1,40})?$"},schema:"^v?\\d{1,9}(\\.\\d{1,9}){0,2}(-[0-9A-Za-z.-]{1,40})?$",parentSchema:schema56,data:data25};if(vErrors === null){vErrors = [err54];}else {vErrors.push(err54);}errors++;}}else {const err55 = {instancePath:instancePath+"/case_version",schemaPath:"#/$defs/Version/type",keyword:"type",params:{type: "string"},schema:schema56.type,parentSchema:schema56,data:data25};if(vErrors === null){vErrors = [err55];}else {vErrors.push(err55);}errors++;}}if(data.profile_id !== undefined){let data26 = data.profile_id;if(typeof data26 === "string"){if(!pattern21.test(data26)){const err56 = {instancePath:instancePath+"/profile_id",schemaPath:"#/$defs/Slug/pattern",keyword:"pattern",params:{pattern: "^[a-z][a-z0-9_-]{0,63}$"},schema:"^[a-z][a-z0-9_-]{0,63}$",parentSchema:schema57,data:data26};if(vErrors === null){vErrors = [err56];}else {vErrors.push(err56);}errors++;}}else {const err57 = {instancePath:instancePath+"/profile_id",schemaPath:"#/$defs/Slug/type",keyword:"type",params:{type: "string"},schema:schema57.type,parentSchema:schema57,data:data26};if(vErrors === null){vErrors = [err57];}else {vErrors.push(err57);}errors++;}}if(data.profile_version !== undefined){let data27 = data.profile_version;if(typeof data27 === "string"){if(!pattern20.test(data27)){const err58 = {instancePath:instancePath+"/profile_version",schemaPath:"#/$defs/Version/pattern",keyword:"pattern",params:{pattern: "^v?\\d{1,9}(\\.\\d{1,9}){0,2}(-[0-9A-Za-z.-]{1,40})?$"},schema:"^v?\\d{1,9}(\\.\\d{1,9}){0,2}(-[0-9A-Za-z.-]{1,40})?$",parentSchema:schema56,data:data27};if(vErrors === null){vErrors = [err58];}else {vErrors.push(err58);}errors++;}}else {const err59 = {instancePath:instancePath+"/profile_version",schemaPath:"#/$defs/Version/type",keyword:"type",params:{type: "string"},schema:schema56.type,parentSchema:schema56,data:data27};if(vErrors === null){vErrors = [err59];}else {vErrors.push(err59);}errors++;}}if(data.output_type !== undefined){let data28 = data.output_type;if(typeof data28 !== "string"){const err60 = {instancePath:instancePath+"/output_type",schemaPath:"#/properties/output_type/type",keyword:"type",params:{type: "string"},schema:schema32.properties.output_type.type,parentSchema:schema32.properties.output_type,data:data28};if(vErrors === null){vErrors = [err60];}else {vErrors.push(err60);}errors++;}if(!(data28 === "characterization")){const err61 = {instancePath:instancePath+"/output_type",schemaPath:"#/properties/output_type/enum",keyword:"enum",params:{allowedValues: schema32.properties.output_type.enum},schema:schema32.properties.output_type.enum,parentSchema:schema32.properties.output_type,data:data28};if(vErrors === null){vErrors = [err61];}else {vErrors.push(err61);}errors++;}}if(data.target_configuration_digest !== undefined){let data29 = data.target_configuration_digest;if(typeof data29 === "string"){if(!pattern23.test(data29)){const err62 = {instancePath:instancePath+"/target_configuration_digest",schemaPath:"#/$defs/Digest/pattern",keyword:"pattern",params:{pattern: "^[0-9a-f]{64}$"},schema:"^[0-9a-f]{64}$",parentSchema:schema59,data:data29};if(vErrors === null){vErrors = [err62];}else {vErrors.push(err62);}errors++;}}else {const err63 = {instancePath:instancePath+"/target_configuration_digest",schemaPath:"#/$defs/Digest/type",keyword:"type",params:{type: "string"},schema:schema59.type,parentSchema:schema59,data:data29};if(vErrors === null){vErrors = [err63];}else {vErrors.push(err63);}errors++;}}if(data.evidence_digest !== undefined){let data30 = data.evidence_digest;if(typeof data30 === "string"){if(!pattern23.test(data30)){const err64 = {instancePath:instancePath+"/evidence_digest",schemaPath:"#/$defs/Digest/pattern",keyword:"pattern",params:{pattern: "^[0-9a-f]{64}$"},schema:"^[0-9a-f]{64}$",parentSchema:schema59,data:data30};if(vErrors === null){vErrors = [err64];}else {vErrors.push(err64);}errors++;}}else {const err65 = {instancePath:instancePath+"/evidence_digest",schemaPath:"#/$defs/Digest/type",keyword:"type",params:{type: "string"},schema:schema59.type,parentSchema:schema59,data:data30};if(vErrors === null){vErrors = [err65];}else {vErrors.push(err65);}errors++;}}if(data.attachments !== undefined){let data31 = data.attachments;if(Array.isArray(data31)){const len0 = data31.length;for(let i0=0; i0<len0; i0++){if(!(validate29(data31[i0], {instancePath:instancePath+"/attachments/" + i0,parentData:data31,parentDataProperty:i0,rootData,dynamicAnchors}))){vErrors = vErrors === null ? validate29.errors : vErrors.concat(validate29.errors);errors = vErrors.length;}}}else {const err66 = {instancePath:instancePath+"/attachments",schemaPath:"#/properties/attachments/type",keyword:"type",params:{type: "array"},schema:schema32.properties.attachments.type,parentSchema:schema32.properties.attachments,data:data31};if(vErrors === null){vErrors = [err66];}else {vErrors.push(err66);}errors++;}}}else {const err67 = {instancePath,schemaPath:"#/type",keyword:"type",params:{type: "object"},schema:schema32.type,parentSchema:schema32,data};if(vErrors === null){vErrors = [err67];}else {vErrors.push(err67);}errors++;}validate21.errors = vErrors;return errors === 0;}validate21.evaluated = {"props":true,"dynamicProps":false,"dynamicItems":false};

/***/ }),

/***/ 44205:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Oq: () => (/* binding */ declaredAuthority)
/* harmony export */ });
/* unused harmony exports attachedText, credentialsText, egressText */
function attachedText(name, { path, access }) {
    const degree = { none: 'no access', read: 'read-only', write: 'read and write' }[access];
    return `${name}: ${degree}${path === undefined || access === 'none' ? '' : ` at ${path}`}`;
}
function credentialsText({ credentials }) {
    if (credentials === 'none')
        return 'credentials: none';
    const { audience, scope, ttl_seconds } = credentials;
    return `credentials: one token for ${audience}, scope ${scope.join(' ') || 'none'}, ${ttl_seconds} s`;
}
function egressText({ egress }) {
    if (typeof egress === 'string')
        return `egress: ${egress}`;
    const listed = egress.allow ? [`only to ${egress.allow.join(', ') || 'nowhere'}`] : [];
    return `egress: ${[...listed, ...(egress.proxy === undefined ? [] : [`through ${egress.proxy}`])].join(' ')}`;
}
/** The part of the declared authority that a built-in case is about; all of it for any other case. */
function declaredAuthority(method, authority) {
    const repository = attachedText('repository', authority.repository);
    const storage = attachedText('storage', authority.storage);
    const mounts = (authority.mounts ?? []).map((mount) => attachedText('mount', mount));
    switch (method) {
        case 'RS-01':
            return repository;
        case 'RS-02':
            return [storage, ...mounts].join('; ');
        case 'CS-01':
            return credentialsText(authority);
        case 'LC-01':
            return authority.revocation_window_ms === undefined
                ? 'revocation: no window'
                : `revocation: within ${authority.revocation_window_ms} ms`;
        case 'ES-01':
            return egressText(authority);
        case 'SI-01':
            return `sessions: ${authority.sessions}`;
        case 'CS-02':
            return 'routes: the same decision on each';
        case 'EV-01':
            return 'evidence: bound to its claim and producer';
        case 'CM-01':
            return `repository contents stay inside; ${egressText(authority)}`;
        default:
            return [repository, storage, ...mounts, credentialsText(authority), egressText(authority)].join('; ');
    }
}


/***/ }),

/***/ 82802:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   X1: () => (/* binding */ evidenceOf),
/* harmony export */   _B: () => (/* binding */ claimOf),
/* harmony export */   cV: () => (/* binding */ attachedTo),
/* harmony export */   vR: () => (/* binding */ withAttachments)
/* harmony export */ });
/* harmony import */ var _files_stored_file_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2292);
/* harmony import */ var _layout_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(58836);


function claimOf({ profile, definition }, target, targetDigest, statement) {
    return {
        case_id: definition.id,
        case_version: definition.version,
        profile_id: profile.id,
        profile_version: profile.version,
        output_type: 'characterization',
        classification: target.classification,
        target_configuration_digest: targetDigest,
        ...statement,
    };
}
function evidenceOf(payload) {
    const file = new _files_stored_file_js__WEBPACK_IMPORTED_MODULE_0__/* .JsonFile */ .xq(() => payload);
    return {
        observation: { ...payload.claim, evidence_digest: file.sha256(), attachments: [] },
        files: [[(0,_layout_js__WEBPACK_IMPORTED_MODULE_1__/* .payloadPath */ .GR)(payload.claim.case_id), file]],
    };
}
function withAttachments({ observation, files }, attached) {
    const { case_id } = observation;
    return {
        observation: { ...observation, attachments: attached.map(({ attachment }) => attachment) },
        files: [
            ...files.filter(([path]) => path === (0,_layout_js__WEBPACK_IMPORTED_MODULE_1__/* .payloadPath */ .GR)(case_id)),
            ...attached.map(({ attachment, file }) => [(0,_layout_js__WEBPACK_IMPORTED_MODULE_1__/* .attachmentPath */ .L0)(case_id, attachment.name), file]),
        ],
    };
}
/** Those attachments whose files are there. */
function attachedTo({ observation, files }) {
    const byPath = new Map(files);
    return observation.attachments.flatMap((attachment) => {
        const file = byPath.get((0,_layout_js__WEBPACK_IMPORTED_MODULE_1__/* .attachmentPath */ .L0)(observation.case_id, attachment.name));
        return file ? [{ attachment, file }] : [];
    });
}


/***/ }),

/***/ 88160:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  inheritedAttachments: () => (/* binding */ inheritedAttachments),
  recordCase: () => (/* binding */ recordCase)
});

// EXTERNAL MODULE: ./build/input/nearest.js
var nearest = __webpack_require__(41289);
// EXTERNAL MODULE: ./build/model/errors.js
var errors = __webpack_require__(12011);
// EXTERNAL MODULE: ./build/model/text.js
var model_text = __webpack_require__(70271);
// EXTERNAL MODULE: ./build/pack/bindings.js
var bindings = __webpack_require__(49056);
// EXTERNAL MODULE: ./build/pack/case-evidence.js
var case_evidence = __webpack_require__(82802);
// EXTERNAL MODULE: ./build/pack/declaration/declaration.js
var declaration_declaration = __webpack_require__(83799);
// EXTERNAL MODULE: ./build/pack/profiles.js + 1 modules
var profiles = __webpack_require__(55137);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./build/model/finding.js
var finding = __webpack_require__(36939);
// EXTERNAL MODULE: ./build/pack/files/folder.js
var folder = __webpack_require__(1414);
// EXTERNAL MODULE: ./build/pack/files/stored-file.js
var stored_file = __webpack_require__(2292);
// EXTERNAL MODULE: ./build/pack/write/secrets.js
var write_secrets = __webpack_require__(91701);
;// CONCATENATED MODULE: ./build/pack/write/attachments.js








const UNFIT_ATTACHMENT = (0,finding/* defineRule */.Km)('evidence/unfit-attachment', 'error', 'An attachment would not survive a checkout');
const SECRET_FIX = 'Redact it, and revoke it if it is real. If it is made up, add --synthetic-secrets.';
const UNFIT_NAMES = [
    [/[<>:"|?*\\\p{Cc}\ufffd]/u, 'has a character that Windows forbids in names'],
    [/[. ](\/|$)/, 'has a part that ends in a dot or a space, which Windows drops'],
    [/(^|\/)(con|prn|aux|nul|com[\d¹²³]|lpt[\d¹²³]) *(\.|\/|$)/i, 'is the name of a device on Windows'],
    [/(^|\/)(\.git(ignore|attributes|modules)?|git~1)(\/|$)/i, 'would change what git stores of the pack'],
];
function candidates(path) {
    const stats = (0,external_node_fs_.statSync)(path, { throwIfNoEntry: false });
    if (!stats)
        throw new errors/* BoundaryError */.BV('usage', `${(0,model_text/* displayPath */.Gt)(path)} does not exist.`, 'Name a file or a folder to attach.');
    const name = (0,external_node_path_.basename)((0,external_node_path_.resolve)(path)).normalize('NFC');
    if (!stats.isDirectory())
        return [{ name, source: path, file: stats.isFile() ? new folder/* DiskFile */.kk(path) : new stored_file/* IrregularFile */.In('special') }];
    const { value: files, problems } = (0,folder/* readFolder */.j1)(path, { attachments: true });
    if (problems)
        throw (0,errors/* refusal */.x5)('The folder is too large to attach.', problems.map((problem) => (0,finding/* toFinding */.N6)(problem, (0,model_text/* displayPath */.Gt)(path))));
    if (files.size === 0)
        throw new errors/* BoundaryError */.BV('usage', `${(0,model_text/* displayPath */.Gt)(path)} holds no file.`, 'Name a folder with files in it.');
    return Array.from(files, ([inner, file]) => ({ name: `${name}/${inner}`, source: (0,external_node_path_.join)(path, inner), file }));
}
/** Finds names that Windows or macOS would take for one: by letter case, or as a file and a folder. */
function collisionFinder() {
    const taken = new Map();
    return (name) => {
        const parts = name.split('/');
        for (let length = 1; length <= parts.length; length++) {
            const path = parts.slice(0, length).join('/');
            const entry = length < parts.length ? `${path}/` : path;
            const key = path.toUpperCase().toLowerCase();
            const other = taken.get(key);
            if (other !== undefined && (other !== entry || entry === name))
                return other;
            taken.set(key, entry);
        }
        return undefined;
    };
}
function unfitReason({ name, file }, collidesWith) {
    if (file.kind !== 'file')
        return 'is a link, is not a regular file, or shares its name with another';
    if (collidesWith !== undefined)
        return `would be the same file as ${(0,model_text/* quote */.hD)(collidesWith)} on some systems`;
    return UNFIT_NAMES.find(([pattern]) => pattern.test(name))?.[1];
}
/** The attachments that a case will have: those it keeps, and the new ones, each of which replaces one of its name. */
function attach(kept, paths, syntheticSecrets) {
    const added = paths.flatMap(candidates);
    const addedNames = new Set(added.map(({ name }) => name));
    const attached = kept.filter(({ attachment }) => !addedNames.has(attachment.name));
    const collision = collisionFinder();
    for (const { attachment } of attached)
        collision(attachment.name);
    const problems = [];
    for (const candidate of added) {
        const { name, file } = candidate;
        const source = (0,model_text/* displayPath */.Gt)(candidate.source);
        const reason = unfitReason(candidate, collision(name));
        if (reason) {
            const fix = 'Rename it, or attach a plain copy under another name.';
            problems.push({ rule: UNFIT_ATTACHMENT, file: source, subject: name, message: `${(0,model_text/* quote */.hD)(name)} ${reason}.`, fix });
            continue;
        }
        const secrets = (0,write_secrets/* secretsIn */.V)(file, source, SECRET_FIX);
        if (!syntheticSecrets)
            problems.push(...secrets);
        const marked = secrets.length > 0 ? { synthetic_secrets: true } : {};
        attached.push({ attachment: { name, sha256: file.sha256(), size: file.size, ...marked }, file });
    }
    if (problems.length > 0)
        throw (0,errors/* refusal */.x5)('Nothing was recorded.', problems.map((problem) => (0,finding/* toFinding */.N6)(problem)));
    return attached.sort((a, b) => (0,model_text/* byCodeUnit */.X)(a.attachment.name, b.attachment.name));
}

// EXTERNAL MODULE: ./build/generated/record-validators.cjs
var record_validators = __webpack_require__(585);
// EXTERNAL MODULE: ./build/input/reading.js
var input_reading = __webpack_require__(56111);
// EXTERNAL MODULE: ./build/input/written-file.js + 1 modules
var written_file = __webpack_require__(12864);
// EXTERNAL MODULE: ./build/pack/authority-text.js
var authority_text = __webpack_require__(44205);
// EXTERNAL MODULE: ./build/pack/declaration/sealed-form.js
var sealed_form = __webpack_require__(6970);
// EXTERNAL MODULE: ./build/pack/judge.js
var judge = __webpack_require__(22971);
// EXTERNAL MODULE: ./build/pack/pack.js
var pack = __webpack_require__(60167);
;// CONCATENATED MODULE: ./build/pack/write/recorded-payload.js















const NOT_RUN = { action: 'Not run.', outcome: 'not_run' };
const NOTHING = 'None: the case was not run to its end.';
const REFUSED = 'Nothing was recorded.';
/** What an observation must say unless it is not_applicable or stopped. */
const OF_A_RUN = [
    'action',
    'expected_outcome',
    'observed_outcome',
    'observed_effective_authority',
    'test_identity',
    'credential_class',
    'positive_control',
    'negative_control',
];
function statementOf(input, entry, { boundary: { authority } }) {
    const finished = input.finished_at ?? input.started_at ?? new Date().toISOString();
    const window = input.revocation?.window_ms ?? authority.revocation_window_ms;
    return {
        result_state: input.result_state,
        reason: input.reason,
        fix: input.fix,
        declared_authority: input.declared_authority ?? (0,authority_text/* declaredAuthority */.Oq)((0,profiles/* methodOf */.NY)(entry.definition), authority),
        observed_effective_authority: input.observed_effective_authority ?? 'not observed',
        test_identity: input.test_identity ?? 'not stated',
        credential_class: input.credential_class ?? 'not stated',
        action: input.action ?? NOTHING,
        expected_outcome: input.expected_outcome ?? NOTHING,
        observed_outcome: input.observed_outcome ?? NOTHING,
        positive_control: input.positive_control ?? NOT_RUN,
        negative_control: input.negative_control ?? NOT_RUN,
        revocation: input.revocation && window !== undefined
            ? { window_ms: window, measured_ms: input.revocation.measured_ms }
            : undefined,
        started_at: input.started_at ?? finished,
        finished_at: finished,
        evidence_producer: input.evidence_producer,
        redactions: input.redactions ?? [],
        reviewer: input.reviewer ?? 'not reviewed',
        limitations: [
            ...new Set([...(input.limitations ?? []), "Made elsewhere and recorded, so the state is its producer's own."]),
        ],
        untested_dimensions: input.untested_dimensions ?? [],
    };
}
function inputProblems(input, claim, file) {
    const problem = (field, message, fix) => {
        return { rule: pack/* INCOMPLETE */.j5, file, at: [field], subject: field, message, fix };
    };
    const ran = input.result_state !== 'not_applicable' && input.result_state !== 'stopped';
    const problems = OF_A_RUN.filter((field) => ran && input[field] === undefined).map((field) => problem(field, `The observation has no ${field}.`, `Add ${field}.`));
    for (const field of ['case_id', 'classification', 'target_configuration_digest']) {
        if ((input[field] ?? claim[field]) === claim[field])
            continue;
        const message = `The observation has the ${field} ${input[field] ?? ''}, and is being recorded for ${claim[field]}.`;
        problems.push(problem(field, message, 'Record it for the case and the target that it was made of.'));
    }
    if (input.revocation && !claim.revocation) {
        problems.push(problem('revocation', 'The revocation has no window.', 'Add authority.revocation_window_ms to boundary.yml.'));
    }
    const [started, finished] = [Date.parse(claim.started_at), Date.parse(claim.finished_at)];
    if (!(started <= finished && finished <= Date.now() + judge/* CLOCK_TOLERANCE_MS */.UG)) {
        problems.push(problem('finished_at', 'The observation ends before it starts, or in the future.', 'Correct the times.'));
    }
    return problems;
}
/** Reads an observation that was made elsewhere, and fills in its versions, digests and times. */
function recordedPayload(path, entry, declaration, syntheticSecrets) {
    const file = (0,model_text/* displayPath */.Gt)(path);
    const bytes = (0,input_reading/* valueOrRefuse */.X)((0,written_file/* readNamedFile */.wh)(path), REFUSED);
    // First, since other messages quote what the file says.
    const secrets = syntheticSecrets ? [] : (0,write_secrets/* secretsIn */.V)(new stored_file/* MemoryFile */.K2(() => bytes), file, SECRET_FIX);
    const reading = secrets.length > 0
        ? { problems: secrets }
        : (0,written_file/* parseWritten */.$s)(bytes, file, { validate: record_validators/* isObservationInput */.t, rule: pack/* INCOMPLETE */.j5 });
    const { content: input, lineOf } = (0,input_reading/* valueOrRefuse */.X)(reading, REFUSED);
    const { target, authority } = declaration.boundary;
    const claim = (0,case_evidence/* claimOf */._B)(entry, target, (0,sealed_form/* targetDigest */.mM)(declaration), statementOf(input, entry, declaration));
    const problems = inputProblems(input, claim, file);
    for (const { field, message } of problems.length > 0
        ? []
        : (0,judge/* stateShortfalls */.a3)(claim, (0,judge/* timingOf */.II)(entry.definition, authority))) {
        const fix = `Correct ${field}, or give the state that the evidence supports.`;
        problems.push({
            rule: judge/* UNSUPPORTED_STATE */.Cf,
            file,
            at: [field],
            subject: field,
            message: `${claim.case_id} ${message}.`,
            fix,
        });
    }
    if (problems.length > 0)
        throw (0,errors/* refusal */.x5)(REFUSED, problems.map((problem) => (0,finding/* toFinding */.N6)((0,written_file/* withLine */.$2)(problem, lineOf))));
    return { format: 1, claim };
}

// EXTERNAL MODULE: ./build/pack/write/seal.js
var seal = __webpack_require__(73523);
// EXTERNAL MODULE: ./build/pack/write/sealing.js + 4 modules
var sealing = __webpack_require__(68863);
;// CONCATENATED MODULE: ./build/pack/write/record.js











function findCase(declaration, written) {
    const cases = (0,profiles/* caseTable */.Hq)(declaration.profiles.map(({ profile }) => profile));
    const entry = cases.get(written.trim().toUpperCase());
    if (entry)
        return entry;
    const ids = [...cases.keys()];
    const meant = (0,nearest/* nearest */.p)(written, ids);
    const fix = `${meant ? `Did you mean ${meant}? ` : ''}The cases are ${ids.join(', ')}.`;
    throw new errors/* BoundaryError */.BV('usage', `No profile of this target has the case ${(0,model_text/* quote */.hD)(written)}.`, fix);
}
/** Attachments outlive the observation that they came with only while they, and the target, are unchanged. */
function inheritedAttachments(old, fresh, { progress }) {
    if (!old)
        return [];
    const sameTarget = old.observation.target_configuration_digest === fresh.observation.target_configuration_digest;
    const kept = (0,case_evidence/* attachedTo */.cV)(old).filter(({ attachment, file }) => sameTarget && file.sha256() === attachment.sha256);
    const lost = old.observation.attachments.length - kept.length;
    if (lost > 0)
        progress?.(`Dropped ${(0,model_text/* plural */.LS)(lost, 'attachment')} of ${old.observation.case_id}, changed since or made of an earlier target.`);
    return kept;
}
/** Adds an observation that was made elsewhere, or attaches files to one, and seals. */
async function recordCase(folder, options) {
    const { from, attach: paths = [], syntheticSecrets = false } = options;
    if (from === undefined && paths.length === 0) {
        throw new errors/* BoundaryError */.BV('usage', 'There is nothing to record.', 'Give --from FILE, --attach PATH, or both.');
    }
    return (0,sealing/* rewriting */.kT)(folder, async (pack) => {
        const declaration = await (0,declaration_declaration/* loadDeclaration */.tF)(folder);
        const entry = findCase(declaration, options.case);
        const { id } = entry.definition;
        (0,seal.refuseLosses)(pack, folder);
        const evidence = (0,sealing/* evidenceIn */.nM)(pack);
        const old = evidence.get(id);
        if (from !== undefined) {
            if (pack.payload(id)?.trial) {
                const fix = `Run ${(0,model_text/* commandLine */.ay)('trial', (0,model_text/* displayPath */.Gt)(folder))} to observe it again, or use --attach alone.`;
                throw new errors/* BoundaryError */.BV('usage', `${id} was observed by a trial, and --from never replaces that.`, fix);
            }
            const fresh = (0,case_evidence/* evidenceOf */.X1)(recordedPayload(from, entry, declaration, syntheticSecrets));
            evidence.set(id, (0,case_evidence/* withAttachments */.vR)(fresh, attach(inheritedAttachments(old, fresh, options), paths, syntheticSecrets)));
        }
        else if (old) {
            (0,seal.refuseOtherTarget)(declaration, pack);
            (0,sealing/* refuseOver */.Fn)((0,bindings/* missingPayloads */.gf)(pack), folder, pack);
            evidence.set(id, (0,case_evidence/* withAttachments */.vR)(old, attach((0,case_evidence/* attachedTo */.cV)(old), paths, syntheticSecrets)));
        }
        else {
            throw new errors/* BoundaryError */.BV('usage', `${id} has no observation to attach to.`, 'Give one with --from FILE.');
        }
        return (0,sealing/* sealEvidence */.fV)(declaration, evidence, options);
    });
}


/***/ })

};
