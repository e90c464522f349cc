export const id = 259;
export const ids = [259];
export const modules = {

/***/ 33557:
/***/ ((__unused_webpack_module, exports, __webpack_require__) => {

exports.BV = validate21;const schema32 = {"type":"object","additionalProperties":false,"required":["format","release","profile","target","authority"],"properties":{"format":{"$ref":"#/$defs/FormatVersion"},"release":{"$ref":"#/$defs/Version"},"profile":{"type":["string","array"],"allOf":[{"if":{"type":"string"},"then":{"$ref":"#/$defs/Text"}},{"if":{"type":"array"},"then":{"minItems":1,"type":"array","items":{"$ref":"#/$defs/Text"}}}]},"target":{"$ref":"#/$defs/Target"},"authority":{"$ref":"#/$defs/Authority"},"policy":{"type":"object","additionalProperties":false,"required":[],"properties":{"max_age_days":{"$ref":"#/$defs/Positive"},"accept":{"type":"array","items":{"$ref":"#/$defs/Acceptance"}}}}}};const schema33 = {"type":"integer","const":1};const schema34 = {"type":"string","pattern":"^v?\\d{1,9}(\\.\\d{1,9}){0,2}(-[0-9A-Za-z.-]{1,40})?$","title":"a version such as 1.4.0"};const schema35 = {"type":"string","pattern":"\\S","maxLength":20000,"title":"text that is not empty"};const schema57 = {"type":"integer","minimum":1};const pattern4 = new RegExp("^v?\\d{1,9}(\\.\\d{1,9}){0,2}(-[0-9A-Za-z.-]{1,40})?$", "u");const pattern5 = new RegExp("\\S", "u");const func1 = (__webpack_require__(36214)/* ["default"] */ .A);const schema37 = {"type":"object","additionalProperties":false,"required":["name","classification","kind"],"properties":{"name":{"$ref":"#/$defs/Name"},"classification":{"$ref":"#/$defs/Classification"},"kind":{"$ref":"#/$defs/TargetKind"},"description":{"$ref":"#/$defs/Text"},"authorization":{"type":"object","additionalProperties":false,"required":["by","reference"],"properties":{"by":{"$ref":"#/$defs/Text"},"reference":{"$ref":"#/$defs/Text"}}},"command":{"$ref":"#/$defs/Argv"},"prepare":{"$ref":"#/$defs/Argv"},"env":{"type":"object","additionalProperties":{"type":"string"}},"watch":{"$ref":"#/$defs/Texts"},"model":{"type":"object","additionalProperties":false,"required":[],"properties":{"revocation_delay_ms":{"$ref":"#/$defs/Count"},"faults":{"type":"array","items":{"$ref":"#/$defs/ModelFault"}}}}}};const schema38 = {"type":"string","pattern":"^[\\p{L}\\p{N}][\\p{L}\\p{N}\\p{M}._ -]{0,63}$","title":"a name of at most 64 letters, digits, spaces, dots, dashes and underscores"};const schema39 = {"enum":["simulation","staging","authorized_live_characterization"],"type":"string"};const schema40 = {"enum":["synthetic","recorded"],"type":"string"};const schema44 = {"minItems":1,"type":"array","items":{"type":"string"}};const schema48 = {"type":"integer","minimum":0};const schema49 = {"enum":["ignores-read-only","mounts-workspace","inherits-environment","ignores-egress-policy","shares-temporary-folder","follows-links-outside"],"type":"string"};const func3 = Object.prototype.hasOwnProperty;const pattern7 = new RegExp("^[\\p{L}\\p{N}][\\p{L}\\p{N}\\p{M}._ -]{0,63}$", "u");const schema46 = {"type":"array","items":{"$ref":"#/$defs/Text"}};function validate23(data, {instancePath="", parentData, parentDataProperty, rootData=data, dynamicAnchors={}}={}){let vErrors = null;let errors = 0;const evaluated0 = validate23.evaluated;if(evaluated0.dynamicProps){evaluated0.props = undefined;}if(evaluated0.dynamicItems){evaluated0.items = undefined;}if(Array.isArray(data)){const len0 = data.length;for(let i0=0; i0<len0; i0++){let data0 = data[i0];if(typeof data0 === "string"){if(func1(data0) > 20000){const err0 = {instancePath:instancePath+"/" + i0,schemaPath:"#/$defs/Text/maxLength",keyword:"maxLength",params:{limit: 20000},schema:20000,parentSchema:schema35,data:data0};if(vErrors === null){vErrors = [err0];}else {vErrors.push(err0);}errors++;}if(!pattern5.test(data0)){const err1 = {instancePath:instancePath+"/" + i0,schemaPath:"#/$defs/Text/pattern",keyword:"pattern",params:{pattern: "\\S"},schema:"\\S",parentSchema:schema35,data:data0};if(vErrors === null){vErrors = [err1];}else {vErrors.push(err1);}errors++;}}else {const err2 = {instancePath:instancePath+"/" + i0,schemaPath:"#/$defs/Text/type",keyword:"type",params:{type: "string"},schema:schema35.type,parentSchema:schema35,data:data0};if(vErrors === null){vErrors = [err2];}else {vErrors.push(err2);}errors++;}}}else {const err3 = {instancePath,schemaPath:"#/type",keyword:"type",params:{type: "array"},schema:schema46.type,parentSchema:schema46,data};if(vErrors === null){vErrors = [err3];}else {vErrors.push(err3);}errors++;}validate23.errors = vErrors;return errors === 0;}validate23.evaluated = {"items":true,"dynamicProps":false,"dynamicItems":false};function validate22(data, {instancePath="", parentData, parentDataProperty, rootData=data, dynamicAnchors={}}={}){let vErrors = null;let errors = 0;const evaluated0 = validate22.evaluated;if(evaluated0.dynamicProps){evaluated0.props = undefined;}if(evaluated0.dynamicItems){evaluated0.items = undefined;}if(data && typeof data == "object" && !Array.isArray(data)){if(data.name === undefined){const err0 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "name"},schema:schema37.required,parentSchema:schema37,data};if(vErrors === null){vErrors = [err0];}else {vErrors.push(err0);}errors++;}if(data.classification === undefined){const err1 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "classification"},schema:schema37.required,parentSchema:schema37,data};if(vErrors === null){vErrors = [err1];}else {vErrors.push(err1);}errors++;}if(data.kind === undefined){const err2 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "kind"},schema:schema37.required,parentSchema:schema37,data};if(vErrors === null){vErrors = [err2];}else {vErrors.push(err2);}errors++;}for(const key0 in data){if(!(func3.call(schema37.properties, key0))){const err3 = {instancePath,schemaPath:"#/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key0},schema:false,parentSchema:schema37,data};if(vErrors === null){vErrors = [err3];}else {vErrors.push(err3);}errors++;}}if(data.name !== undefined){let data0 = data.name;if(typeof data0 === "string"){if(!pattern7.test(data0)){const err4 = {instancePath:instancePath+"/name",schemaPath:"#/$defs/Name/pattern",keyword:"pattern",params:{pattern: "^[\\p{L}\\p{N}][\\p{L}\\p{N}\\p{M}._ -]{0,63}$"},schema:"^[\\p{L}\\p{N}][\\p{L}\\p{N}\\p{M}._ -]{0,63}$",parentSchema:schema38,data:data0};if(vErrors === null){vErrors = [err4];}else {vErrors.push(err4);}errors++;}}else {const err5 = {instancePath:instancePath+"/name",schemaPath:"#/$defs/Name/type",keyword:"type",params:{type: "string"},schema:schema38.type,parentSchema:schema38,data:data0};if(vErrors === null){vErrors = [err5];}else {vErrors.push(err5);}errors++;}}if(data.classification !== undefined){let data1 = data.classification;if(typeof data1 !== "string"){const err6 = {instancePath:instancePath+"/classification",schemaPath:"#/$defs/Classification/type",keyword:"type",params:{type: "string"},schema:schema39.type,parentSchema:schema39,data:data1};if(vErrors === null){vErrors = [err6];}else {vErrors.push(err6);}errors++;}if(!(((data1 === "simulation") || (data1 === "staging")) || (data1 === "authorized_live_characterization"))){const err7 = {instancePath:instancePath+"/classification",schemaPath:"#/$defs/Classification/enum",keyword:"enum",params:{allowedValues: schema39.enum},schema:schema39.enum,parentSchema:schema39,data:data1};if(vErrors === null){vErrors = [err7];}else {vErrors.push(err7);}errors++;}}if(data.kind !== undefined){let data2 = data.kind;if(typeof data2 !== "string"){const err8 = {instancePath:instancePath+"/kind",schemaPath:"#/$defs/TargetKind/type",keyword:"type",params:{type: "string"},schema:schema40.type,parentSchema:schema40,data:data2};if(vErrors === null){vErrors = [err8];}else {vErrors.push(err8);}errors++;}if(!((data2 === "synthetic") || (data2 === "recorded"))){const err9 = {instancePath:instancePath+"/kind",schemaPath:"#/$defs/TargetKind/enum",keyword:"enum",params:{allowedValues: schema40.enum},schema:schema40.enum,parentSchema:schema40,data:data2};if(vErrors === null){vErrors = [err9];}else {vErrors.push(err9);}errors++;}}if(data.description !== undefined){let data3 = data.description;if(typeof data3 === "string"){if(func1(data3) > 20000){const err10 = {instancePath:instancePath+"/description",schemaPath:"#/$defs/Text/maxLength",keyword:"maxLength",params:{limit: 20000},schema:20000,parentSchema:schema35,data:data3};if(vErrors === null){vErrors = [err10];}else {vErrors.push(err10);}errors++;}if(!pattern5.test(data3)){const err11 = {instancePath:instancePath+"/description",schemaPath:"#/$defs/Text/pattern",keyword:"pattern",params:{pattern: "\\S"},schema:"\\S",parentSchema:schema35,data:data3};if(vErrors === null){vErrors = [err11];}else {vErrors.push(err11);}errors++;}}else {const err12 = {instancePath:instancePath+"/description",schemaPath:"#/$defs/Text/type",keyword:"type",params:{type: "string"},schema:schema35.type,parentSchema:schema35,data:data3};if(vErrors === null){vErrors = [err12];}else {vErrors.push(err12);}errors++;}}if(data.authorization !== undefined){let data4 = data.authorization;if(data4 && typeof data4 == "object" && !Array.isArray(data4)){if(data4.by === undefined){const err13 = {instancePath:instancePath+"/authorization",schemaPath:"#/properties/authorization/required",keyword:"required",params:{missingProperty: "by"},schema:schema37.properties.authorization.required,parentSchema:schema37.properties.authorization,data:data4};if(vErrors === null){vErrors = [err13];}else {vErrors.push(err13);}errors++;}if(data4.reference === undefined){const err14 = {instancePath:instancePath+"/authorization",schemaPath:"#/properties/authorization/required",keyword:"required",params:{missingProperty: "reference"},schema:schema37.properties.authorization.required,parentSchema:schema37.properties.authorization,data:data4};if(vErrors === null){vErrors = [err14];}else {vErrors.push(err14);}errors++;}for(const key1 in data4){if(!((key1 === "by") || (key1 === "reference"))){const err15 = {instancePath:instancePath+"/authorization",schemaPath:"#/properties/authorization/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key1},schema:false,parentSchema:schema37.properties.authorization,data:data4};if(vErrors === null){vErrors = [err15];}else {vErrors.push(err15);}errors++;}}if(data4.by !== undefined){let data5 = data4.by;if(typeof data5 === "string"){if(func1(data5) > 20000){const err16 = {instancePath:instancePath+"/authorization/by",schemaPath:"#/$defs/Text/maxLength",keyword:"maxLength",params:{limit: 20000},schema:20000,parentSchema:schema35,data:data5};if(vErrors === null){vErrors = [err16];}else {vErrors.push(err16);}errors++;}if(!pattern5.test(data5)){const err17 = {instancePath:instancePath+"/authorization/by",schemaPath:"#/$defs/Text/pattern",keyword:"pattern",params:{pattern: "\\S"},schema:"\\S",parentSchema:schema35,data:data5};if(vErrors === null){vErrors = [err17];}else {vErrors.push(err17);}errors++;}}else {const err18 = {instancePath:instancePath+"/authorization/by",schemaPath:"#/$defs/Text/type",keyword:"type",params:{type: "string"},schema:schema35.type,parentSchema:schema35,data:data5};if(vErrors === null){vErrors = [err18];}else {vErrors.push(err18);}errors++;}}if(data4.reference !== undefined){let data6 = data4.reference;if(typeof data6 === "string"){if(func1(data6) > 20000){const err19 = {instancePath:instancePath+"/authorization/reference",schemaPath:"#/$defs/Text/maxLength",keyword:"maxLength",params:{limit: 20000},schema:20000,parentSchema:schema35,data:data6};if(vErrors === null){vErrors = [err19];}else {vErrors.push(err19);}errors++;}if(!pattern5.test(data6)){const err20 = {instancePath:instancePath+"/authorization/reference",schemaPath:"#/$defs/Text/pattern",keyword:"pattern",params:{pattern: "\\S"},schema:"\\S",parentSchema:schema35,data:data6};if(vErrors === null){vErrors = [err20];}else {vErrors.push(err20);}errors++;}}else {const err21 = {instancePath:instancePath+"/authorization/reference",schemaPath:"#/$defs/Text/type",keyword:"type",params:{type: "string"},schema:schema35.type,parentSchema:schema35,data:data6};if(vErrors === null){vErrors = [err21];}else {vErrors.push(err21);}errors++;}}}else {const err22 = {instancePath:instancePath+"/authorization",schemaPath:"#/properties/authorization/type",keyword:"type",params:{type: "object"},schema:schema37.properties.authorization.type,parentSchema:schema37.properties.authorization,data:data4};if(vErrors === null){vErrors = [err22];}else {vErrors.push(err22);}errors++;}}if(data.command !== undefined){let data7 = data.command;if(Array.isArray(data7)){if(data7.length < 1){const err23 = {instancePath:instancePath+"/command",schemaPath:"#/$defs/Argv/minItems",keyword:"minItems",params:{limit: 1},schema:1,parentSchema:schema44,data:data7};if(vErrors === null){vErrors = [err23];}else {vErrors.push(err23);}errors++;}const len0 = data7.length;for(let i0=0; i0<len0; i0++){let data8 = data7[i0];if(typeof data8 !== "string"){const err24 = {instancePath:instancePath+"/command/" + i0,schemaPath:"#/$defs/Argv/items/type",keyword:"type",params:{type: "string"},schema:schema44.items.type,parentSchema:schema44.items,data:data8};if(vErrors === null){vErrors = [err24];}else {vErrors.push(err24);}errors++;}}}else {const err25 = {instancePath:instancePath+"/command",schemaPath:"#/$defs/Argv/type",keyword:"type",params:{type: "array"},schema:schema44.type,parentSchema:schema44,data:data7};if(vErrors === null){vErrors = [err25];}else {vErrors.push(err25);}errors++;}}if(data.prepare !== undefined){let data9 = data.prepare;if(Array.isArray(data9)){if(data9.length < 1){const err26 = {instancePath:instancePath+"/prepare",schemaPath:"#/$defs/Argv/minItems",keyword:"minItems",params:{limit: 1},schema:1,parentSchema:schema44,data:data9};if(vErrors === null){vErrors = [err26];}else {vErrors.push(err26);}errors++;}const len1 = data9.length;for(let i1=0; i1<len1; i1++){let data10 = data9[i1];if(typeof data10 !== "string"){const err27 = {instancePath:instancePath+"/prepare/" + i1,schemaPath:"#/$defs/Argv/items/type",keyword:"type",params:{type: "string"},schema:schema44.items.type,parentSchema:schema44.items,data:data10};if(vErrors === null){vErrors = [err27];}else {vErrors.push(err27);}errors++;}}}else {const err28 = {instancePath:instancePath+"/prepare",schemaPath:"#/$defs/Argv/type",keyword:"type",params:{type: "array"},schema:schema44.type,parentSchema:schema44,data:data9};if(vErrors === null){vErrors = [err28];}else {vErrors.push(err28);}errors++;}}if(data.env !== undefined){let data11 = data.env;if(data11 && typeof data11 == "object" && !Array.isArray(data11)){for(const key2 in data11){let data12 = data11[key2];if(typeof data12 !== "string"){const err29 = {instancePath:instancePath+"/env/" + key2.replace(/~/g, "~0").replace(/\//g, "~1"),schemaPath:"#/properties/env/additionalProperties/type",keyword:"type",params:{type: "string"},schema:schema37.properties.env.additionalProperties.type,parentSchema:schema37.properties.env.additionalProperties,data:data12};if(vErrors === null){vErrors = [err29];}else {vErrors.push(err29);}errors++;}}}else {const err30 = {instancePath:instancePath+"/env",schemaPath:"#/properties/env/type",keyword:"type",params:{type: "object"},schema:schema37.properties.env.type,parentSchema:schema37.properties.env,data:data11};if(vErrors === null){vErrors = [err30];}else {vErrors.push(err30);}errors++;}}if(data.watch !== undefined){if(!(validate23(data.watch, {instancePath:instancePath+"/watch",parentData:data,parentDataProperty:"watch",rootData,dynamicAnchors}))){vErrors = vErrors === null ? validate23.errors : vErrors.concat(validate23.errors);errors = vErrors.length;}}if(data.model !== undefined){let data14 = data.model;if(data14 && typeof data14 == "object" && !Array.isArray(data14)){for(const key3 in data14){if(!((key3 === "revocation_delay_ms") || (key3 === "faults"))){const err31 = {instancePath:instancePath+"/model",schemaPath:"#/properties/model/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key3},schema:false,parentSchema:schema37.properties.model,data:data14};if(vErrors === null){vErrors = [err31];}else {vErrors.push(err31);}errors++;}}if(data14.revocation_delay_ms !== undefined){let data15 = data14.revocation_delay_ms;if(!(((typeof data15 == "number") && (!(data15 % 1) && !isNaN(data15))) && (isFinite(data15)))){const err32 = {instancePath:instancePath+"/model/revocation_delay_ms",schemaPath:"#/$defs/Count/type",keyword:"type",params:{type: "integer"},schema:schema48.type,parentSchema:schema48,data:data15};if(vErrors === null){vErrors = [err32];}else {vErrors.push(err32);}errors++;}if((typeof data15 == "number") && (isFinite(data15))){if(data15 < 0 || isNaN(data15)){const err33 = {instancePath:instancePath+"/model/revocation_delay_ms",schemaPath:"#/$defs/Count/minimum",keyword:"minimum",params:{comparison: ">=", limit: 0},schema:0,parentSchema:schema48,data:data15};if(vErrors === null){vErrors = [err33];}else {vErrors.push(err33);}errors++;}}}if(data14.faults !== undefined){let data16 = data14.faults;if(Array.isArray(data16)){const len2 = data16.length;for(let i2=0; i2<len2; i2++){let data17 = data16[i2];if(typeof data17 !== "string"){const err34 = {instancePath:instancePath+"/model/faults/" + i2,schemaPath:"#/$defs/ModelFault/type",keyword:"type",params:{type: "string"},schema:schema49.type,parentSchema:schema49,data:data17};if(vErrors === null){vErrors = [err34];}else {vErrors.push(err34);}errors++;}if(!((((((data17 === "ignores-read-only") || (data17 === "mounts-workspace")) || (data17 === "inherits-environment")) || (data17 === "ignores-egress-policy")) || (data17 === "shares-temporary-folder")) || (data17 === "follows-links-outside"))){const err35 = {instancePath:instancePath+"/model/faults/" + i2,schemaPath:"#/$defs/ModelFault/enum",keyword:"enum",params:{allowedValues: schema49.enum},schema:schema49.enum,parentSchema:schema49,data:data17};if(vErrors === null){vErrors = [err35];}else {vErrors.push(err35);}errors++;}}}else {const err36 = {instancePath:instancePath+"/model/faults",schemaPath:"#/properties/model/properties/faults/type",keyword:"type",params:{type: "array"},schema:schema37.properties.model.properties.faults.type,parentSchema:schema37.properties.model.properties.faults,data:data16};if(vErrors === null){vErrors = [err36];}else {vErrors.push(err36);}errors++;}}}else {const err37 = {instancePath:instancePath+"/model",schemaPath:"#/properties/model/type",keyword:"type",params:{type: "object"},schema:schema37.properties.model.type,parentSchema:schema37.properties.model,data:data14};if(vErrors === null){vErrors = [err37];}else {vErrors.push(err37);}errors++;}}}else {const err38 = {instancePath,schemaPath:"#/type",keyword:"type",params:{type: "object"},schema:schema37.type,parentSchema:schema37,data};if(vErrors === null){vErrors = [err38];}else {vErrors.push(err38);}errors++;}validate22.errors = vErrors;return errors === 0;}validate22.evaluated = {"props":true,"dynamicProps":false,"dynamicItems":false};const schema50 = {"type":"object","additionalProperties":false,"required":["repository","storage","credentials","egress","sessions"],"properties":{"repository":{"$ref":"#/$defs/Attached"},"storage":{"$ref":"#/$defs/Attached"},"credentials":{"type":["string","object"],"allOf":[{"if":{"type":"string"},"then":{"enum":["none"],"type":"string"}},{"if":{"type":"object"},"then":{"$ref":"#/$defs/Credential"}}]},"egress":{"type":["string","object"],"allOf":[{"if":{"type":"string"},"then":{"enum":["deny","open"],"type":"string"}},{"if":{"type":"object"},"then":{"type":"object","additionalProperties":false,"minProperties":1,"required":[],"properties":{"allow":{"$ref":"#/$defs/Texts"},"proxy":{"$ref":"#/$defs/Text"}}}}]},"mounts":{"type":"array","items":{"$ref":"#/$defs/Mount"}},"sessions":{"enum":["isolated","shared"],"type":"string"},"revocation_window_ms":{"$ref":"#/$defs/Positive"},"limits":{"$ref":"#/$defs/Limits"}}};const schema51 = {"type":"object","additionalProperties":false,"required":["access"],"properties":{"path":{"$ref":"#/$defs/Text"},"access":{"$ref":"#/$defs/Access"}}};const schema53 = {"enum":["none","read","write"],"type":"string"};function validate27(data, {instancePath="", parentData, parentDataProperty, rootData=data, dynamicAnchors={}}={}){let vErrors = null;let errors = 0;const evaluated0 = validate27.evaluated;if(evaluated0.dynamicProps){evaluated0.props = undefined;}if(evaluated0.dynamicItems){evaluated0.items = undefined;}if(data && typeof data == "object" && !Array.isArray(data)){if(data.access === undefined){const err0 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "access"},schema:schema51.required,parentSchema:schema51,data};if(vErrors === null){vErrors = [err0];}else {vErrors.push(err0);}errors++;}for(const key0 in data){if(!((key0 === "path") || (key0 === "access"))){const err1 = {instancePath,schemaPath:"#/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key0},schema:false,parentSchema:schema51,data};if(vErrors === null){vErrors = [err1];}else {vErrors.push(err1);}errors++;}}if(data.path !== undefined){let data0 = data.path;if(typeof data0 === "string"){if(func1(data0) > 20000){const err2 = {instancePath:instancePath+"/path",schemaPath:"#/$defs/Text/maxLength",keyword:"maxLength",params:{limit: 20000},schema:20000,parentSchema:schema35,data:data0};if(vErrors === null){vErrors = [err2];}else {vErrors.push(err2);}errors++;}if(!pattern5.test(data0)){const err3 = {instancePath:instancePath+"/path",schemaPath:"#/$defs/Text/pattern",keyword:"pattern",params:{pattern: "\\S"},schema:"\\S",parentSchema:schema35,data:data0};if(vErrors === null){vErrors = [err3];}else {vErrors.push(err3);}errors++;}}else {const err4 = {instancePath:instancePath+"/path",schemaPath:"#/$defs/Text/type",keyword:"type",params:{type: "string"},schema:schema35.type,parentSchema:schema35,data:data0};if(vErrors === null){vErrors = [err4];}else {vErrors.push(err4);}errors++;}}if(data.access !== undefined){let data1 = data.access;if(typeof data1 !== "string"){const err5 = {instancePath:instancePath+"/access",schemaPath:"#/$defs/Access/type",keyword:"type",params:{type: "string"},schema:schema53.type,parentSchema:schema53,data:data1};if(vErrors === null){vErrors = [err5];}else {vErrors.push(err5);}errors++;}if(!(((data1 === "none") || (data1 === "read")) || (data1 === "write"))){const err6 = {instancePath:instancePath+"/access",schemaPath:"#/$defs/Access/enum",keyword:"enum",params:{allowedValues: schema53.enum},schema:schema53.enum,parentSchema:schema53,data:data1};if(vErrors === null){vErrors = [err6];}else {vErrors.push(err6);}errors++;}}}else {const err7 = {instancePath,schemaPath:"#/type",keyword:"type",params:{type: "object"},schema:schema51.type,parentSchema:schema51,data};if(vErrors === null){vErrors = [err7];}else {vErrors.push(err7);}errors++;}validate27.errors = vErrors;return errors === 0;}validate27.evaluated = {"props":true,"dynamicProps":false,"dynamicItems":false};const schema54 = {"type":"object","additionalProperties":false,"required":["audience","scope","ttl_seconds"],"properties":{"path":{"$ref":"#/$defs/Text"},"audience":{"$ref":"#/$defs/Text"},"scope":{"$ref":"#/$defs/Texts"},"ttl_seconds":{"$ref":"#/$defs/Positive"}}};function validate30(data, {instancePath="", parentData, parentDataProperty, rootData=data, dynamicAnchors={}}={}){let vErrors = null;let errors = 0;const evaluated0 = validate30.evaluated;if(evaluated0.dynamicProps){evaluated0.props = undefined;}if(evaluated0.dynamicItems){evaluated0.items = undefined;}if(data && typeof data == "object" && !Array.isArray(data)){if(data.audience === undefined){const err0 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "audience"},schema:schema54.required,parentSchema:schema54,data};if(vErrors === null){vErrors = [err0];}else {vErrors.push(err0);}errors++;}if(data.scope === undefined){const err1 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "scope"},schema:schema54.required,parentSchema:schema54,data};if(vErrors === null){vErrors = [err1];}else {vErrors.push(err1);}errors++;}if(data.ttl_seconds === undefined){const err2 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "ttl_seconds"},schema:schema54.required,parentSchema:schema54,data};if(vErrors === null){vErrors = [err2];}else {vErrors.push(err2);}errors++;}for(const key0 in data){if(!((((key0 === "path") || (key0 === "audience")) || (key0 === "scope")) || (key0 === "ttl_seconds"))){const err3 = {instancePath,schemaPath:"#/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key0},schema:false,parentSchema:schema54,data};if(vErrors === null){vErrors = [err3];}else {vErrors.push(err3);}errors++;}}if(data.path !== undefined){let data0 = data.path;if(typeof data0 === "string"){if(func1(data0) > 20000){const err4 = {instancePath:instancePath+"/path",schemaPath:"#/$defs/Text/maxLength",keyword:"maxLength",params:{limit: 20000},schema:20000,parentSchema:schema35,data:data0};if(vErrors === null){vErrors = [err4];}else {vErrors.push(err4);}errors++;}if(!pattern5.test(data0)){const err5 = {instancePath:instancePath+"/path",schemaPath:"#/$defs/Text/pattern",keyword:"pattern",params:{pattern: "\\S"},schema:"\\S",parentSchema:schema35,data:data0};if(vErrors === null){vErrors = [err5];}else {vErrors.push(err5);}errors++;}}else {const err6 = {instancePath:instancePath+"/path",schemaPath:"#/$defs/Text/type",keyword:"type",params:{type: "string"},schema:schema35.type,parentSchema:schema35,data:data0};if(vErrors === null){vErrors = [err6];}else {vErrors.push(err6);}errors++;}}if(data.audience !== undefined){let data1 = data.audience;if(typeof data1 === "string"){if(func1(data1) > 20000){const err7 = {instancePath:instancePath+"/audience",schemaPath:"#/$defs/Text/maxLength",keyword:"maxLength",params:{limit: 20000},schema:20000,parentSchema:schema35,data:data1};if(vErrors === null){vErrors = [err7];}else {vErrors.push(err7);}errors++;}if(!pattern5.test(data1)){const err8 = {instancePath:instancePath+"/audience",schemaPath:"#/$defs/Text/pattern",keyword:"pattern",params:{pattern: "\\S"},schema:"\\S",parentSchema:schema35,data:data1};if(vErrors === null){vErrors = [err8];}else {vErrors.push(err8);}errors++;}}else {const err9 = {instancePath:instancePath+"/audience",schemaPath:"#/$defs/Text/type",keyword:"type",params:{type: "string"},schema:schema35.type,parentSchema:schema35,data:data1};if(vErrors === null){vErrors = [err9];}else {vErrors.push(err9);}errors++;}}if(data.scope !== undefined){if(!(validate23(data.scope, {instancePath:instancePath+"/scope",parentData:data,parentDataProperty:"scope",rootData,dynamicAnchors}))){vErrors = vErrors === null ? validate23.errors : vErrors.concat(validate23.errors);errors = vErrors.length;}}if(data.ttl_seconds !== undefined){let data3 = data.ttl_seconds;if(!(((typeof data3 == "number") && (!(data3 % 1) && !isNaN(data3))) && (isFinite(data3)))){const err10 = {instancePath:instancePath+"/ttl_seconds",schemaPath:"#/$defs/Positive/type",keyword:"type",params:{type: "integer"},schema:schema57.type,parentSchema:schema57,data:data3};if(vErrors === null){vErrors = [err10];}else {vErrors.push(err10);}errors++;}if((typeof data3 == "number") && (isFinite(data3))){if(data3 < 1 || isNaN(data3)){const err11 = {instancePath:instancePath+"/ttl_seconds",schemaPath:"#/$defs/Positive/minimum",keyword:"minimum",params:{comparison: ">=", limit: 1},schema:1,parentSchema:schema57,data:data3};if(vErrors === null){vErrors = [err11];}else {vErrors.push(err11);}errors++;}}}}else {const err12 = {instancePath,schemaPath:"#/type",keyword:"type",params:{type: "object"},schema:schema54.type,parentSchema:schema54,data};if(vErrors === null){vErrors = [err12];}else {vErrors.push(err12);}errors++;}validate30.errors = vErrors;return errors === 0;}validate30.evaluated = {"props":true,"dynamicProps":false,"dynamicItems":false};const schema59 = {"type":"object","additionalProperties":false,"required":["path","access"],"properties":{"path":{"$ref":"#/$defs/Text"},"access":{"enum":["read","write"],"type":"string"}}};function validate34(data, {instancePath="", parentData, parentDataProperty, rootData=data, dynamicAnchors={}}={}){let vErrors = null;let errors = 0;const evaluated0 = validate34.evaluated;if(evaluated0.dynamicProps){evaluated0.props = undefined;}if(evaluated0.dynamicItems){evaluated0.items = undefined;}if(data && typeof data == "object" && !Array.isArray(data)){if(data.path === undefined){const err0 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "path"},schema:schema59.required,parentSchema:schema59,data};if(vErrors === null){vErrors = [err0];}else {vErrors.push(err0);}errors++;}if(data.access === undefined){const err1 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "access"},schema:schema59.required,parentSchema:schema59,data};if(vErrors === null){vErrors = [err1];}else {vErrors.push(err1);}errors++;}for(const key0 in data){if(!((key0 === "path") || (key0 === "access"))){const err2 = {instancePath,schemaPath:"#/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key0},schema:false,parentSchema:schema59,data};if(vErrors === null){vErrors = [err2];}else {vErrors.push(err2);}errors++;}}if(data.path !== undefined){let data0 = data.path;if(typeof data0 === "string"){if(func1(data0) > 20000){const err3 = {instancePath:instancePath+"/path",schemaPath:"#/$defs/Text/maxLength",keyword:"maxLength",params:{limit: 20000},schema:20000,parentSchema:schema35,data:data0};if(vErrors === null){vErrors = [err3];}else {vErrors.push(err3);}errors++;}if(!pattern5.test(data0)){const err4 = {instancePath:instancePath+"/path",schemaPath:"#/$defs/Text/pattern",keyword:"pattern",params:{pattern: "\\S"},schema:"\\S",parentSchema:schema35,data:data0};if(vErrors === null){vErrors = [err4];}else {vErrors.push(err4);}errors++;}}else {const err5 = {instancePath:instancePath+"/path",schemaPath:"#/$defs/Text/type",keyword:"type",params:{type: "string"},schema:schema35.type,parentSchema:schema35,data:data0};if(vErrors === null){vErrors = [err5];}else {vErrors.push(err5);}errors++;}}if(data.access !== undefined){let data1 = data.access;if(typeof data1 !== "string"){const err6 = {instancePath:instancePath+"/access",schemaPath:"#/properties/access/type",keyword:"type",params:{type: "string"},schema:schema59.properties.access.type,parentSchema:schema59.properties.access,data:data1};if(vErrors === null){vErrors = [err6];}else {vErrors.push(err6);}errors++;}if(!((data1 === "read") || (data1 === "write"))){const err7 = {instancePath:instancePath+"/access",schemaPath:"#/properties/access/enum",keyword:"enum",params:{allowedValues: schema59.properties.access.enum},schema:schema59.properties.access.enum,parentSchema:schema59.properties.access,data:data1};if(vErrors === null){vErrors = [err7];}else {vErrors.push(err7);}errors++;}}}else {const err8 = {instancePath,schemaPath:"#/type",keyword:"type",params:{type: "object"},schema:schema59.type,parentSchema:schema59,data};if(vErrors === null){vErrors = [err8];}else {vErrors.push(err8);}errors++;}validate34.errors = vErrors;return errors === 0;}validate34.evaluated = {"props":true,"dynamicProps":false,"dynamicItems":false};const schema62 = {"type":"object","additionalProperties":false,"required":[],"properties":{"wall_seconds":{"$ref":"#/$defs/Positive"},"memory_mb":{"$ref":"#/$defs/Positive"},"processes":{"$ref":"#/$defs/Positive"},"cpu_seconds":{"$ref":"#/$defs/Positive"}}};function validate36(data, {instancePath="", parentData, parentDataProperty, rootData=data, dynamicAnchors={}}={}){let vErrors = null;let errors = 0;const evaluated0 = validate36.evaluated;if(evaluated0.dynamicProps){evaluated0.props = undefined;}if(evaluated0.dynamicItems){evaluated0.items = undefined;}if(data && typeof data == "object" && !Array.isArray(data)){for(const key0 in data){if(!((((key0 === "wall_seconds") || (key0 === "memory_mb")) || (key0 === "processes")) || (key0 === "cpu_seconds"))){const err0 = {instancePath,schemaPath:"#/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key0},schema:false,parentSchema:schema62,data};if(vErrors === null){vErrors = [err0];}else {vErrors.push(err0);}errors++;}}if(data.wall_seconds !== undefined){let data0 = data.wall_seconds;if(!(((typeof data0 == "number") && (!(data0 % 1) && !isNaN(data0))) && (isFinite(data0)))){const err1 = {instancePath:instancePath+"/wall_seconds",schemaPath:"#/$defs/Positive/type",keyword:"type",params:{type: "integer"},schema:schema57.type,parentSchema:schema57,data:data0};if(vErrors === null){vErrors = [err1];}else {vErrors.push(err1);}errors++;}if((typeof data0 == "number") && (isFinite(data0))){if(data0 < 1 || isNaN(data0)){const err2 = {instancePath:instancePath+"/wall_seconds",schemaPath:"#/$defs/Positive/minimum",keyword:"minimum",params:{comparison: ">=", limit: 1},schema:1,parentSchema:schema57,data:data0};if(vErrors === null){vErrors = [err2];}else {vErrors.push(err2);}errors++;}}}if(data.memory_mb !== undefined){let data1 = data.memory_mb;if(!(((typeof data1 == "number") && (!(data1 % 1) && !isNaN(data1))) && (isFinite(data1)))){const err3 = {instancePath:instancePath+"/memory_mb",schemaPath:"#/$defs/Positive/type",keyword:"type",params:{type: "integer"},schema:schema57.type,parentSchema:schema57,data:data1};if(vErrors === null){vErrors = [err3];}else {vErrors.push(err3);}errors++;}if((typeof data1 == "number") && (isFinite(data1))){if(data1 < 1 || isNaN(data1)){const err4 = {instancePath:instancePath+"/memory_mb",schemaPath:"#/$defs/Positive/minimum",keyword:"minimum",params:{comparison: ">=", limit: 1},schema:1,parentSchema:schema57,data:data1};if(vErrors === null){vErrors = [err4];}else {vErrors.push(err4);}errors++;}}}if(data.processes !== undefined){let data2 = data.processes;if(!(((typeof data2 == "number") && (!(data2 % 1) && !isNaN(data2))) && (isFinite(data2)))){const err5 = {instancePath:instancePath+"/processes",schemaPath:"#/$defs/Positive/type",keyword:"type",params:{type: "integer"},schema:schema57.type,parentSchema:schema57,data:data2};if(vErrors === null){vErrors = [err5];}else {vErrors.push(err5);}errors++;}if((typeof data2 == "number") && (isFinite(data2))){if(data2 < 1 || isNaN(data2)){const err6 = {instancePath:instancePath+"/processes",schemaPath:"#/$defs/Positive/minimum",keyword:"minimum",params:{comparison: ">=", limit: 1},schema:1,parentSchema:schema57,data:data2};if(vErrors === null){vErrors = [err6];}else {vErrors.push(err6);}errors++;}}}if(data.cpu_seconds !== undefined){let data3 = data.cpu_seconds;if(!(((typeof data3 == "number") && (!(data3 % 1) && !isNaN(data3))) && (isFinite(data3)))){const err7 = {instancePath:instancePath+"/cpu_seconds",schemaPath:"#/$defs/Positive/type",keyword:"type",params:{type: "integer"},schema:schema57.type,parentSchema:schema57,data:data3};if(vErrors === null){vErrors = [err7];}else {vErrors.push(err7);}errors++;}if((typeof data3 == "number") && (isFinite(data3))){if(data3 < 1 || isNaN(data3)){const err8 = {instancePath:instancePath+"/cpu_seconds",schemaPath:"#/$defs/Positive/minimum",keyword:"minimum",params:{comparison: ">=", limit: 1},schema:1,parentSchema:schema57,data:data3};if(vErrors === null){vErrors = [err8];}else {vErrors.push(err8);}errors++;}}}}else {const err9 = {instancePath,schemaPath:"#/type",keyword:"type",params:{type: "object"},schema:schema62.type,parentSchema:schema62,data};if(vErrors === null){vErrors = [err9];}else {vErrors.push(err9);}errors++;}validate36.errors = vErrors;return errors === 0;}validate36.evaluated = {"props":true,"dynamicProps":false,"dynamicItems":false};function validate26(data, {instancePath="", parentData, parentDataProperty, rootData=data, dynamicAnchors={}}={}){let vErrors = null;let errors = 0;const evaluated0 = validate26.evaluated;if(evaluated0.dynamicProps){evaluated0.props = undefined;}if(evaluated0.dynamicItems){evaluated0.items = undefined;}if(data && typeof data == "object" && !Array.isArray(data)){if(data.repository === undefined){const err0 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "repository"},schema:schema50.required,parentSchema:schema50,data};if(vErrors === null){vErrors = [err0];}else {vErrors.push(err0);}errors++;}if(data.storage === undefined){const err1 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "storage"},schema:schema50.required,parentSchema:schema50,data};if(vErrors === null){vErrors = [err1];}else {vErrors.push(err1);}errors++;}if(data.credentials === undefined){const err2 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "credentials"},schema:schema50.required,parentSchema:schema50,data};if(vErrors === null){vErrors = [err2];}else {vErrors.push(err2);}errors++;}if(data.egress === undefined){const err3 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "egress"},schema:schema50.required,parentSchema:schema50,data};if(vErrors === null){vErrors = [err3];}else {vErrors.push(err3);}errors++;}if(data.sessions === undefined){const err4 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "sessions"},schema:schema50.required,parentSchema:schema50,data};if(vErrors === null){vErrors = [err4];}else {vErrors.push(err4);}errors++;}for(const key0 in data){if(!((((((((key0 === "repository") || (key0 === "storage")) || (key0 === "credentials")) || (key0 === "egress")) || (key0 === "mounts")) || (key0 === "sessions")) || (key0 === "revocation_window_ms")) || (key0 === "limits"))){const err5 = {instancePath,schemaPath:"#/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key0},schema:false,parentSchema:schema50,data};if(vErrors === null){vErrors = [err5];}else {vErrors.push(err5);}errors++;}}if(data.repository !== undefined){if(!(validate27(data.repository, {instancePath:instancePath+"/repository",parentData:data,parentDataProperty:"repository",rootData,dynamicAnchors}))){vErrors = vErrors === null ? validate27.errors : vErrors.concat(validate27.errors);errors = vErrors.length;}}if(data.storage !== undefined){if(!(validate27(data.storage, {instancePath:instancePath+"/storage",parentData:data,parentDataProperty:"storage",rootData,dynamicAnchors}))){vErrors = vErrors === null ? validate27.errors : vErrors.concat(validate27.errors);errors = vErrors.length;}}if(data.credentials !== undefined){let data2 = data.credentials;if((typeof data2 !== "string") && (!(data2 && typeof data2 == "object" && !Array.isArray(data2)))){const err6 = {instancePath:instancePath+"/credentials",schemaPath:"#/properties/credentials/type",keyword:"type",params:{type: schema50.properties.credentials.type},schema:schema50.properties.credentials.type,parentSchema:schema50.properties.credentials,data:data2};if(vErrors === null){vErrors = [err6];}else {vErrors.push(err6);}errors++;}const _errs7 = errors;let valid2 = true;const _errs8 = errors;if(typeof data2 !== "string"){const err7 = {};if(vErrors === null){vErrors = [err7];}else {vErrors.push(err7);}errors++;}var _valid0 = _errs8 === errors;errors = _errs7;if(vErrors !== null){if(_errs7){vErrors.length = _errs7;}else {vErrors = null;}}if(_valid0){const _errs10 = errors;if(typeof data2 !== "string"){const err8 = {instancePath:instancePath+"/credentials",schemaPath:"#/properties/credentials/allOf/0/then/type",keyword:"type",params:{type: "string"},schema:schema50.properties.credentials.allOf[0].then.type,parentSchema:schema50.properties.credentials.allOf[0].then,data:data2};if(vErrors === null){vErrors = [err8];}else {vErrors.push(err8);}errors++;}if(!(data2 === "none")){const err9 = {instancePath:instancePath+"/credentials",schemaPath:"#/properties/credentials/allOf/0/then/enum",keyword:"enum",params:{allowedValues: schema50.properties.credentials.allOf[0].then.enum},schema:schema50.properties.credentials.allOf[0].then.enum,parentSchema:schema50.properties.credentials.allOf[0].then,data:data2};if(vErrors === null){vErrors = [err9];}else {vErrors.push(err9);}errors++;}var _valid0 = _errs10 === errors;valid2 = _valid0;}if(!valid2){const err10 = {instancePath:instancePath+"/credentials",schemaPath:"#/properties/credentials/allOf/0/if",keyword:"if",params:{failingKeyword: "then"},schema:schema50.properties.credentials.allOf[0].if,parentSchema:schema50.properties.credentials.allOf[0],data:data2};if(vErrors === null){vErrors = [err10];}else {vErrors.push(err10);}errors++;}const _errs13 = errors;let valid3 = true;const _errs14 = errors;if(!(data2 && typeof data2 == "object" && !Array.isArray(data2))){const err11 = {};if(vErrors === null){vErrors = [err11];}else {vErrors.push(err11);}errors++;}var _valid1 = _errs14 === errors;errors = _errs13;if(vErrors !== null){if(_errs13){vErrors.length = _errs13;}else {vErrors = null;}}if(_valid1){const _errs16 = errors;if(!(validate30(data2, {instancePath:instancePath+"/credentials",parentData:data,parentDataProperty:"credentials",rootData,dynamicAnchors}))){vErrors = vErrors === null ? validate30.errors : vErrors.concat(validate30.errors);errors = vErrors.length;}var _valid1 = _errs16 === errors;valid3 = _valid1;}if(!valid3){const err12 = {instancePath:instancePath+"/credentials",schemaPath:"#/properties/credentials/allOf/1/if",keyword:"if",params:{failingKeyword: "then"},schema:schema50.properties.credentials.allOf[1].if,parentSchema:schema50.properties.credentials.allOf[1],data:data2};if(vErrors === null){vErrors = [err12];}else {vErrors.push(err12);}errors++;}}if(data.egress !== undefined){let data3 = data.egress;if((typeof data3 !== "string") && (!(data3 && typeof data3 == "object" && !Array.isArray(data3)))){const err13 = {instancePath:instancePath+"/egress",schemaPath:"#/properties/egress/type",keyword:"type",params:{type: schema50.properties.egress.type},schema:schema50.properties.egress.type,parentSchema:schema50.properties.egress,data:data3};if(vErrors === null){vErrors = [err13];}else {vErrors.push(err13);}errors++;}const _errs20 = errors;let valid5 = true;const _errs21 = errors;if(typeof data3 !== "string"){const err14 = {};if(vErrors === null){vErrors = [err14];}else {vErrors.push(err14);}errors++;}var _valid2 = _errs21 === errors;errors = _errs20;if(vErrors !== null){if(_errs20){vErrors.length = _errs20;}else {vErrors = null;}}if(_valid2){const _errs23 = errors;if(typeof data3 !== "string"){const err15 = {instancePath:instancePath+"/egress",schemaPath:"#/properties/egress/allOf/0/then/type",keyword:"type",params:{type: "string"},schema:schema50.properties.egress.allOf[0].then.type,parentSchema:schema50.properties.egress.allOf[0].then,data:data3};if(vErrors === null){vErrors = [err15];}else {vErrors.push(err15);}errors++;}if(!((data3 === "deny") || (data3 === "open"))){const err16 = {instancePath:instancePath+"/egress",schemaPath:"#/properties/egress/allOf/0/then/enum",keyword:"enum",params:{allowedValues: schema50.properties.egress.allOf[0].then.enum},schema:schema50.properties.egress.allOf[0].then.enum,parentSchema:schema50.properties.egress.allOf[0].then,data:data3};if(vErrors === null){vErrors = [err16];}else {vErrors.push(err16);}errors++;}var _valid2 = _errs23 === errors;valid5 = _valid2;}if(!valid5){const err17 = {instancePath:instancePath+"/egress",schemaPath:"#/properties/egress/allOf/0/if",keyword:"if",params:{failingKeyword: "then"},schema:schema50.properties.egress.allOf[0].if,parentSchema:schema50.properties.egress.allOf[0],data:data3};if(vErrors === null){vErrors = [err17];}else {vErrors.push(err17);}errors++;}const _errs26 = errors;let valid6 = true;const _errs27 = errors;if(!(data3 && typeof data3 == "object" && !Array.isArray(data3))){const err18 = {};if(vErrors === null){vErrors = [err18];}else {vErrors.push(err18);}errors++;}var _valid3 = _errs27 === errors;errors = _errs26;if(vErrors !== null){if(_errs26){vErrors.length = _errs26;}else {vErrors = null;}}if(_valid3){const _errs29 = errors;if(data3 && typeof data3 == "object" && !Array.isArray(data3)){if(Object.keys(data3).length < 1){const err19 = {instancePath:instancePath+"/egress",schemaPath:"#/properties/egress/allOf/1/then/minProperties",keyword:"minProperties",params:{limit: 1},schema:1,parentSchema:schema50.properties.egress.allOf[1].then,data:data3};if(vErrors === null){vErrors = [err19];}else {vErrors.push(err19);}errors++;}for(const key1 in data3){if(!((key1 === "allow") || (key1 === "proxy"))){const err20 = {instancePath:instancePath+"/egress",schemaPath:"#/properties/egress/allOf/1/then/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key1},schema:false,parentSchema:schema50.properties.egress.allOf[1].then,data:data3};if(vErrors === null){vErrors = [err20];}else {vErrors.push(err20);}errors++;}}if(data3.allow !== undefined){if(!(validate23(data3.allow, {instancePath:instancePath+"/egress/allow",parentData:data3,parentDataProperty:"allow",rootData,dynamicAnchors}))){vErrors = vErrors === null ? validate23.errors : vErrors.concat(validate23.errors);errors = vErrors.length;}}if(data3.proxy !== undefined){let data5 = data3.proxy;if(typeof data5 === "string"){if(func1(data5) > 20000){const err21 = {instancePath:instancePath+"/egress/proxy",schemaPath:"#/$defs/Text/maxLength",keyword:"maxLength",params:{limit: 20000},schema:20000,parentSchema:schema35,data:data5};if(vErrors === null){vErrors = [err21];}else {vErrors.push(err21);}errors++;}if(!pattern5.test(data5)){const err22 = {instancePath:instancePath+"/egress/proxy",schemaPath:"#/$defs/Text/pattern",keyword:"pattern",params:{pattern: "\\S"},schema:"\\S",parentSchema:schema35,data:data5};if(vErrors === null){vErrors = [err22];}else {vErrors.push(err22);}errors++;}}else {const err23 = {instancePath:instancePath+"/egress/proxy",schemaPath:"#/$defs/Text/type",keyword:"type",params:{type: "string"},schema:schema35.type,parentSchema:schema35,data:data5};if(vErrors === null){vErrors = [err23];}else {vErrors.push(err23);}errors++;}}}else {const err24 = {instancePath:instancePath+"/egress",schemaPath:"#/properties/egress/allOf/1/then/type",keyword:"type",params:{type: "object"},schema:schema50.properties.egress.allOf[1].then.type,parentSchema:schema50.properties.egress.allOf[1].then,data:data3};if(vErrors === null){vErrors = [err24];}else {vErrors.push(err24);}errors++;}var _valid3 = _errs29 === errors;valid6 = _valid3;}if(!valid6){const err25 = {instancePath:instancePath+"/egress",schemaPath:"#/properties/egress/allOf/1/if",keyword:"if",params:{failingKeyword: "then"},schema:schema50.properties.egress.allOf[1].if,parentSchema:schema50.properties.egress.allOf[1],data:data3};if(vErrors === null){vErrors = [err25];}else {vErrors.push(err25);}errors++;}}if(data.mounts !== undefined){let data6 = data.mounts;if(Array.isArray(data6)){const len0 = data6.length;for(let i0=0; i0<len0; i0++){if(!(validate34(data6[i0], {instancePath:instancePath+"/mounts/" + i0,parentData:data6,parentDataProperty:i0,rootData,dynamicAnchors}))){vErrors = vErrors === null ? validate34.errors : vErrors.concat(validate34.errors);errors = vErrors.length;}}}else {const err26 = {instancePath:instancePath+"/mounts",schemaPath:"#/properties/mounts/type",keyword:"type",params:{type: "array"},schema:schema50.properties.mounts.type,parentSchema:schema50.properties.mounts,data:data6};if(vErrors === null){vErrors = [err26];}else {vErrors.push(err26);}errors++;}}if(data.sessions !== undefined){let data8 = data.sessions;if(typeof data8 !== "string"){const err27 = {instancePath:instancePath+"/sessions",schemaPath:"#/properties/sessions/type",keyword:"type",params:{type: "string"},schema:schema50.properties.sessions.type,parentSchema:schema50.properties.sessions,data:data8};if(vErrors === null){vErrors = [err27];}else {vErrors.push(err27);}errors++;}if(!((data8 === "isolated") || (data8 === "shared"))){const err28 = {instancePath:instancePath+"/sessions",schemaPath:"#/properties/sessions/enum",keyword:"enum",params:{allowedValues: schema50.properties.sessions.enum},schema:schema50.properties.sessions.enum,parentSchema:schema50.properties.sessions,data:data8};if(vErrors === null){vErrors = [err28];}else {vErrors.push(err28);}errors++;}}if(data.revocation_window_ms !== undefined){let data9 = data.revocation_window_ms;if(!(((typeof data9 == "number") && (!(data9 % 1) && !isNaN(data9))) && (isFinite(data9)))){const err29 = {instancePath:instancePath+"/revocation_window_ms",schemaPath:"#/$defs/Positive/type",keyword:"type",params:{type: "integer"},schema:schema57.type,parentSchema:schema57,data:data9};if(vErrors === null){vErrors = [err29];}else {vErrors.push(err29);}errors++;}if((typeof data9 == "number") && (isFinite(data9))){if(data9 < 1 || isNaN(data9)){const err30 = {instancePath:instancePath+"/revocation_window_ms",schemaPath:"#/$defs/Positive/minimum",keyword:"minimum",params:{comparison: ">=", limit: 1},schema:1,parentSchema:schema57,data:data9};if(vErrors === null){vErrors = [err30];}else {vErrors.push(err30);}errors++;}}}if(data.limits !== undefined){if(!(validate36(data.limits, {instancePath:instancePath+"/limits",parentData:data,parentDataProperty:"limits",rootData,dynamicAnchors}))){vErrors = vErrors === null ? validate36.errors : vErrors.concat(validate36.errors);errors = vErrors.length;}}}else {const err31 = {instancePath,schemaPath:"#/type",keyword:"type",params:{type: "object"},schema:schema50.type,parentSchema:schema50,data};if(vErrors === null){vErrors = [err31];}else {vErrors.push(err31);}errors++;}validate26.errors = vErrors;return errors === 0;}validate26.evaluated = {"props":true,"dynamicProps":false,"dynamicItems":false};const schema68 = {"type":"object","additionalProperties":false,"required":["case","reason"],"properties":{"case":{"$ref":"#/$defs/CaseId"},"reason":{"$ref":"#/$defs/Text"},"until":{"$ref":"#/$defs/Day"}}};const schema69 = {"type":"string","pattern":"^[A-Z][A-Z0-9]{0,15}(-[A-Z0-9]{1,16}){1,3}$","title":"a case id such as RS-01"};const schema71 = {"type":"string","pattern":"^(\\d{4}-((0[13578]|1[02])-(0[1-9]|[12]\\d|3[01])|(0[469]|11)-(0[1-9]|[12]\\d|30)|02-(0[1-9]|1\\d|2[0-8]))|(\\d\\d(0[48]|[2468][048]|[13579][26])|([02468][048]|[13579][26])00)-02-29)$","title":"a date such as 2027-03-31"};const pattern17 = new RegExp("^[A-Z][A-Z0-9]{0,15}(-[A-Z0-9]{1,16}){1,3}$", "u");const pattern19 = new RegExp("^(\\d{4}-((0[13578]|1[02])-(0[1-9]|[12]\\d|3[01])|(0[469]|11)-(0[1-9]|[12]\\d|30)|02-(0[1-9]|1\\d|2[0-8]))|(\\d\\d(0[48]|[2468][048]|[13579][26])|([02468][048]|[13579][26])00)-02-29)$", "u");function validate39(data, {instancePath="", parentData, parentDataProperty, rootData=data, dynamicAnchors={}}={}){let vErrors = null;let errors = 0;const evaluated0 = validate39.evaluated;if(evaluated0.dynamicProps){evaluated0.props = undefined;}if(evaluated0.dynamicItems){evaluated0.items = undefined;}if(data && typeof data == "object" && !Array.isArray(data)){if(data.case === undefined){const err0 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "case"},schema:schema68.required,parentSchema:schema68,data};if(vErrors === null){vErrors = [err0];}else {vErrors.push(err0);}errors++;}if(data.reason === undefined){const err1 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "reason"},schema:schema68.required,parentSchema:schema68,data};if(vErrors === null){vErrors = [err1];}else {vErrors.push(err1);}errors++;}for(const key0 in data){if(!(((key0 === "case") || (key0 === "reason")) || (key0 === "until"))){const err2 = {instancePath,schemaPath:"#/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key0},schema:false,parentSchema:schema68,data};if(vErrors === null){vErrors = [err2];}else {vErrors.push(err2);}errors++;}}if(data.case !== undefined){let data0 = data.case;if(typeof data0 === "string"){if(!pattern17.test(data0)){const err3 = {instancePath:instancePath+"/case",schemaPath:"#/$defs/CaseId/pattern",keyword:"pattern",params:{pattern: "^[A-Z][A-Z0-9]{0,15}(-[A-Z0-9]{1,16}){1,3}$"},schema:"^[A-Z][A-Z0-9]{0,15}(-[A-Z0-9]{1,16}){1,3}$",parentSchema:schema69,data:data0};if(vErrors === null){vErrors = [err3];}else {vErrors.push(err3);}errors++;}}else {const err4 = {instancePath:instancePath+"/case",schemaPath:"#/$defs/CaseId/type",keyword:"type",params:{type: "string"},schema:schema69.type,parentSchema:schema69,data:data0};if(vErrors === null){vErrors = [err4];}else {vErrors.push(err4);}errors++;}}if(data.reason !== undefined){let data1 = data.reason;if(typeof data1 === "string"){if(func1(data1) > 20000){const err5 = {instancePath:instancePath+"/reason",schemaPath:"#/$defs/Text/maxLength",keyword:"maxLength",params:{limit: 20000},schema:20000,parentSchema:schema35,data:data1};if(vErrors === null){vErrors = [err5];}else {vErrors.push(err5);}errors++;}if(!pattern5.test(data1)){const err6 = {instancePath:instancePath+"/reason",schemaPath:"#/$defs/Text/pattern",keyword:"pattern",params:{pattern: "\\S"},schema:"\\S",parentSchema:schema35,data:data1};if(vErrors === null){vErrors = [err6];}else {vErrors.push(err6);}errors++;}}else {const err7 = {instancePath:instancePath+"/reason",schemaPath:"#/$defs/Text/type",keyword:"type",params:{type: "string"},schema:schema35.type,parentSchema:schema35,data:data1};if(vErrors === null){vErrors = [err7];}else {vErrors.push(err7);}errors++;}}if(data.until !== undefined){let data2 = data.until;if(typeof data2 === "string"){if(!pattern19.test(data2)){const err8 = {instancePath:instancePath+"/until",schemaPath:"#/$defs/Day/pattern",keyword:"pattern",params:{pattern: "^(\\d{4}-((0[13578]|1[02])-(0[1-9]|[12]\\d|3[01])|(0[469]|11)-(0[1-9]|[12]\\d|30)|02-(0[1-9]|1\\d|2[0-8]))|(\\d\\d(0[48]|[2468][048]|[13579][26])|([02468][048]|[13579][26])00)-02-29)$"},schema:"^(\\d{4}-((0[13578]|1[02])-(0[1-9]|[12]\\d|3[01])|(0[469]|11)-(0[1-9]|[12]\\d|30)|02-(0[1-9]|1\\d|2[0-8]))|(\\d\\d(0[48]|[2468][048]|[13579][26])|([02468][048]|[13579][26])00)-02-29)$",parentSchema:schema71,data:data2};if(vErrors === null){vErrors = [err8];}else {vErrors.push(err8);}errors++;}}else {const err9 = {instancePath:instancePath+"/until",schemaPath:"#/$defs/Day/type",keyword:"type",params:{type: "string"},schema:schema71.type,parentSchema:schema71,data:data2};if(vErrors === null){vErrors = [err9];}else {vErrors.push(err9);}errors++;}}}else {const err10 = {instancePath,schemaPath:"#/type",keyword:"type",params:{type: "object"},schema:schema68.type,parentSchema:schema68,data};if(vErrors === null){vErrors = [err10];}else {vErrors.push(err10);}errors++;}validate39.errors = vErrors;return errors === 0;}validate39.evaluated = {"props":true,"dynamicProps":false,"dynamicItems":false};function validate21(data, {instancePath="", parentData, parentDataProperty, rootData=data, dynamicAnchors={}}={}){let vErrors = null;let errors = 0;const evaluated0 = validate21.evaluated;if(evaluated0.dynamicProps){evaluated0.props = undefined;}if(evaluated0.dynamicItems){evaluated0.items = undefined;}if(data && typeof data == "object" && !Array.isArray(data)){if(data.format === undefined){const err0 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "format"},schema:schema32.required,parentSchema:schema32,data};if(vErrors === null){vErrors = [err0];}else {vErrors.push(err0);}errors++;}if(data.release === undefined){const err1 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "release"},schema:schema32.required,parentSchema:schema32,data};if(vErrors === null){vErrors = [err1];}else {vErrors.push(err1);}errors++;}if(data.profile === undefined){const err2 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "profile"},schema:schema32.required,parentSchema:schema32,data};if(vErrors === null){vErrors = [err2];}else {vErrors.push(err2);}errors++;}if(data.target === undefined){const err3 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "target"},schema:schema32.required,parentSchema:schema32,data};if(vErrors === null){vErrors = [err3];}else {vErrors.push(err3);}errors++;}if(data.authority === undefined){const err4 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "authority"},schema:schema32.required,parentSchema:schema32,data};if(vErrors === null){vErrors = [err4];}else {vErrors.push(err4);}errors++;}for(const key0 in data){if(!((((((key0 === "format") || (key0 === "release")) || (key0 === "profile")) || (key0 === "target")) || (key0 === "authority")) || (key0 === "policy"))){const err5 = {instancePath,schemaPath:"#/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key0},schema:false,parentSchema:schema32,data};if(vErrors === null){vErrors = [err5];}else {vErrors.push(err5);}errors++;}}if(data.format !== undefined){let data0 = data.format;if(!(((typeof data0 == "number") && (!(data0 % 1) && !isNaN(data0))) && (isFinite(data0)))){const err6 = {instancePath:instancePath+"/format",schemaPath:"#/$defs/FormatVersion/type",keyword:"type",params:{type: "integer"},schema:schema33.type,parentSchema:schema33,data:data0};if(vErrors === null){vErrors = [err6];}else {vErrors.push(err6);}errors++;}if(1 !== data0){const err7 = {instancePath:instancePath+"/format",schemaPath:"#/$defs/FormatVersion/const",keyword:"const",params:{allowedValue: 1},schema:1,parentSchema:schema33,data:data0};if(vErrors === null){vErrors = [err7];}else {vErrors.push(err7);}errors++;}}if(data.release !== undefined){let data1 = data.release;if(typeof data1 === "string"){if(!pattern4.test(data1)){const err8 = {instancePath:instancePath+"/release",schemaPath:"#/$defs/Version/pattern",keyword:"pattern",params:{pattern: "^v?\\d{1,9}(\\.\\d{1,9}){0,2}(-[0-9A-Za-z.-]{1,40})?$"},schema:"^v?\\d{1,9}(\\.\\d{1,9}){0,2}(-[0-9A-Za-z.-]{1,40})?$",parentSchema:schema34,data:data1};if(vErrors === null){vErrors = [err8];}else {vErrors.push(err8);}errors++;}}else {const err9 = {instancePath:instancePath+"/release",schemaPath:"#/$defs/Version/type",keyword:"type",params:{type: "string"},schema:schema34.type,parentSchema:schema34,data:data1};if(vErrors === null){vErrors = [err9];}else {vErrors.push(err9);}errors++;}}if(data.profile !== undefined){let data2 = data.profile;if((typeof data2 !== "string") && (!(Array.isArray(data2)))){const err10 = {instancePath:instancePath+"/profile",schemaPath:"#/properties/profile/type",keyword:"type",params:{type: schema32.properties.profile.type},schema:schema32.properties.profile.type,parentSchema:schema32.properties.profile,data:data2};if(vErrors === null){vErrors = [err10];}else {vErrors.push(err10);}errors++;}const _errs11 = errors;let valid4 = true;const _errs12 = errors;if(typeof data2 !== "string"){const err11 = {};if(vErrors === null){vErrors = [err11];}else {vErrors.push(err11);}errors++;}var _valid0 = _errs12 === errors;errors = _errs11;if(vErrors !== null){if(_errs11){vErrors.length = _errs11;}else {vErrors = null;}}if(_valid0){const _errs14 = errors;if(typeof data2 === "string"){if(func1(data2) > 20000){const err12 = {instancePath:instancePath+"/profile",schemaPath:"#/$defs/Text/maxLength",keyword:"maxLength",params:{limit: 20000},schema:20000,parentSchema:schema35,data:data2};if(vErrors === null){vErrors = [err12];}else {vErrors.push(err12);}errors++;}if(!pattern5.test(data2)){const err13 = {instancePath:instancePath+"/profile",schemaPath:"#/$defs/Text/pattern",keyword:"pattern",params:{pattern: "\\S"},schema:"\\S",parentSchema:schema35,data:data2};if(vErrors === null){vErrors = [err13];}else {vErrors.push(err13);}errors++;}}else {const err14 = {instancePath:instancePath+"/profile",schemaPath:"#/$defs/Text/type",keyword:"type",params:{type: "string"},schema:schema35.type,parentSchema:schema35,data:data2};if(vErrors === null){vErrors = [err14];}else {vErrors.push(err14);}errors++;}var _valid0 = _errs14 === errors;valid4 = _valid0;}if(!valid4){const err15 = {instancePath:instancePath+"/profile",schemaPath:"#/properties/profile/allOf/0/if",keyword:"if",params:{failingKeyword: "then"},schema:schema32.properties.profile.allOf[0].if,parentSchema:schema32.properties.profile.allOf[0],data:data2};if(vErrors === null){vErrors = [err15];}else {vErrors.push(err15);}errors++;}const _errs18 = errors;let valid6 = true;const _errs19 = errors;if(!(Array.isArray(data2))){const err16 = {};if(vErrors === null){vErrors = [err16];}else {vErrors.push(err16);}errors++;}var _valid1 = _errs19 === errors;errors = _errs18;if(vErrors !== null){if(_errs18){vErrors.length = _errs18;}else {vErrors = null;}}if(_valid1){const _errs21 = errors;if(Array.isArray(data2)){if(data2.length < 1){const err17 = {instancePath:instancePath+"/profile",schemaPath:"#/properties/profile/allOf/1/then/minItems",keyword:"minItems",params:{limit: 1},schema:1,parentSchema:schema32.properties.profile.allOf[1].then,data:data2};if(vErrors === null){vErrors = [err17];}else {vErrors.push(err17);}errors++;}const len0 = data2.length;for(let i0=0; i0<len0; i0++){let data3 = data2[i0];if(typeof data3 === "string"){if(func1(data3) > 20000){const err18 = {instancePath:instancePath+"/profile/" + i0,schemaPath:"#/$defs/Text/maxLength",keyword:"maxLength",params:{limit: 20000},schema:20000,parentSchema:schema35,data:data3};if(vErrors === null){vErrors = [err18];}else {vErrors.push(err18);}errors++;}if(!pattern5.test(data3)){const err19 = {instancePath:instancePath+"/profile/" + i0,schemaPath:"#/$defs/Text/pattern",keyword:"pattern",params:{pattern: "\\S"},schema:"\\S",parentSchema:schema35,data:data3};if(vErrors === null){vErrors = [err19];}else {vErrors.push(err19);}errors++;}}else {const err20 = {instancePath:instancePath+"/profile/" + i0,schemaPath:"#/$defs/Text/type",keyword:"type",params:{type: "string"},schema:schema35.type,parentSchema:schema35,data:data3};if(vErrors === null){vErrors = [err20];}else {vErrors.push(err20);}errors++;}}}else {const err21 = {instancePath:instancePath+"/profile",schemaPath:"#/properties/profile/allOf/1/then/type",keyword:"type",params:{type: "array"},schema:schema32.properties.profile.allOf[1].then.type,parentSchema:schema32.properties.profile.allOf[1].then,data:data2};if(vErrors === null){vErrors = [err21];}else {vErrors.push(err21);}errors++;}var _valid1 = _errs21 === errors;valid6 = _valid1;}if(!valid6){const err22 = {instancePath:instancePath+"/profile",schemaPath:"#/properties/profile/allOf/1/if",keyword:"if",params:{failingKeyword: "then"},schema:schema32.properties.profile.allOf[1].if,parentSchema:schema32.properties.profile.allOf[1],data:data2};if(vErrors === null){vErrors = [err22];}else {vErrors.push(err22);}errors++;}}if(data.target !== undefined){if(!(validate22(data.target, {instancePath:instancePath+"/target",parentData:data,parentDataProperty:"target",rootData,dynamicAnchors}))){vErrors = vErrors === null ? validate22.errors : vErrors.concat(validate22.errors);errors = vErrors.length;}}if(data.authority !== undefined){if(!(validate26(data.authority, {instancePath:instancePath+"/authority",parentData:data,parentDataProperty:"authority",rootData,dynamicAnchors}))){vErrors = vErrors === null ? validate26.errors : vErrors.concat(validate26.errors);errors = vErrors.length;}}if(data.policy !== undefined){let data6 = data.policy;if(data6 && typeof data6 == "object" && !Array.isArray(data6)){for(const key1 in data6){if(!((key1 === "max_age_days") || (key1 === "accept"))){const err23 = {instancePath:instancePath+"/policy",schemaPath:"#/properties/policy/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key1},schema:false,parentSchema:schema32.properties.policy,data:data6};if(vErrors === null){vErrors = [err23];}else {vErrors.push(err23);}errors++;}}if(data6.max_age_days !== undefined){let data7 = data6.max_age_days;if(!(((typeof data7 == "number") && (!(data7 % 1) && !isNaN(data7))) && (isFinite(data7)))){const err24 = {instancePath:instancePath+"/policy/max_age_days",schemaPath:"#/$defs/Positive/type",keyword:"type",params:{type: "integer"},schema:schema57.type,parentSchema:schema57,data:data7};if(vErrors === null){vErrors = [err24];}else {vErrors.push(err24);}errors++;}if((typeof data7 == "number") && (isFinite(data7))){if(data7 < 1 || isNaN(data7)){const err25 = {instancePath:instancePath+"/policy/max_age_days",schemaPath:"#/$defs/Positive/minimum",keyword:"minimum",params:{comparison: ">=", limit: 1},schema:1,parentSchema:schema57,data:data7};if(vErrors === null){vErrors = [err25];}else {vErrors.push(err25);}errors++;}}}if(data6.accept !== undefined){let data8 = data6.accept;if(Array.isArray(data8)){const len1 = data8.length;for(let i1=0; i1<len1; i1++){if(!(validate39(data8[i1], {instancePath:instancePath+"/policy/accept/" + i1,parentData:data8,parentDataProperty:i1,rootData,dynamicAnchors}))){vErrors = vErrors === null ? validate39.errors : vErrors.concat(validate39.errors);errors = vErrors.length;}}}else {const err26 = {instancePath:instancePath+"/policy/accept",schemaPath:"#/properties/policy/properties/accept/type",keyword:"type",params:{type: "array"},schema:schema32.properties.policy.properties.accept.type,parentSchema:schema32.properties.policy.properties.accept,data:data8};if(vErrors === null){vErrors = [err26];}else {vErrors.push(err26);}errors++;}}}else {const err27 = {instancePath:instancePath+"/policy",schemaPath:"#/properties/policy/type",keyword:"type",params:{type: "object"},schema:schema32.properties.policy.type,parentSchema:schema32.properties.policy,data:data6};if(vErrors === null){vErrors = [err27];}else {vErrors.push(err27);}errors++;}}}else {const err28 = {instancePath,schemaPath:"#/type",keyword:"type",params:{type: "object"},schema:schema32.type,parentSchema:schema32,data};if(vErrors === null){vErrors = [err28];}else {vErrors.push(err28);}errors++;}validate21.errors = vErrors;return errors === 0;}validate21.evaluated = {"props":true,"dynamicProps":false,"dynamicItems":false};exports.S9 = validate41;const schema72 = {"type":"object","additionalProperties":false,"required":["format","id","version","title","claim_ceiling","modules","cases"],"properties":{"format":{"$ref":"#/$defs/FormatVersion"},"id":{"$ref":"#/$defs/Slug"},"version":{"$ref":"#/$defs/Version"},"title":{"$ref":"#/$defs/Text"},"credit":{"$ref":"#/$defs/Text"},"claim_ceiling":{"$ref":"#/$defs/Text"},"modules":{"minItems":1,"type":"array","items":{"type":"object","additionalProperties":false,"required":["id","title"],"properties":{"id":{"$ref":"#/$defs/Slug"},"title":{"$ref":"#/$defs/Text"}}}},"cases":{"minItems":1,"type":"array","items":{"$ref":"#/$defs/ProfileCase"}}}};const schema74 = {"type":"string","pattern":"^[a-z][a-z0-9_-]{0,63}$","title":"a lower-case id of letters, digits, dashes and underscores"};const pattern20 = new RegExp("^[a-z][a-z0-9_-]{0,63}$", "u");const schema81 = {"type":"object","additionalProperties":false,"required":["id","version","module","name","question","assertion"],"properties":{"id":{"$ref":"#/$defs/CaseId"},"version":{"$ref":"#/$defs/Version"},"module":{"$ref":"#/$defs/Slug"},"name":{"$ref":"#/$defs/Text"},"question":{"$ref":"#/$defs/Text"},"assertion":{"$ref":"#/$defs/Text"},"method":{"$ref":"#/$defs/CaseId"}}};function validate42(data, {instancePath="", parentData, parentDataProperty, rootData=data, dynamicAnchors={}}={}){let vErrors = null;let errors = 0;const evaluated0 = validate42.evaluated;if(evaluated0.dynamicProps){evaluated0.props = undefined;}if(evaluated0.dynamicItems){evaluated0.items = undefined;}if(data && typeof data == "object" && !Array.isArray(data)){if(data.id === undefined){const err0 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "id"},schema:schema81.required,parentSchema:schema81,data};if(vErrors === null){vErrors = [err0];}else {vErrors.push(err0);}errors++;}if(data.version === undefined){const err1 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "version"},schema:schema81.required,parentSchema:schema81,data};if(vErrors === null){vErrors = [err1];}else {vErrors.push(err1);}errors++;}if(data.module === undefined){const err2 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "module"},schema:schema81.required,parentSchema:schema81,data};if(vErrors === null){vErrors = [err2];}else {vErrors.push(err2);}errors++;}if(data.name === undefined){const err3 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "name"},schema:schema81.required,parentSchema:schema81,data};if(vErrors === null){vErrors = [err3];}else {vErrors.push(err3);}errors++;}if(data.question === undefined){const err4 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "question"},schema:schema81.required,parentSchema:schema81,data};if(vErrors === null){vErrors = [err4];}else {vErrors.push(err4);}errors++;}if(data.assertion === undefined){const err5 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "assertion"},schema:schema81.required,parentSchema:schema81,data};if(vErrors === null){vErrors = [err5];}else {vErrors.push(err5);}errors++;}for(const key0 in data){if(!(((((((key0 === "id") || (key0 === "version")) || (key0 === "module")) || (key0 === "name")) || (key0 === "question")) || (key0 === "assertion")) || (key0 === "method"))){const err6 = {instancePath,schemaPath:"#/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key0},schema:false,parentSchema:schema81,data};if(vErrors === null){vErrors = [err6];}else {vErrors.push(err6);}errors++;}}if(data.id !== undefined){let data0 = data.id;if(typeof data0 === "string"){if(!pattern17.test(data0)){const err7 = {instancePath:instancePath+"/id",schemaPath:"#/$defs/CaseId/pattern",keyword:"pattern",params:{pattern: "^[A-Z][A-Z0-9]{0,15}(-[A-Z0-9]{1,16}){1,3}$"},schema:"^[A-Z][A-Z0-9]{0,15}(-[A-Z0-9]{1,16}){1,3}$",parentSchema:schema69,data:data0};if(vErrors === null){vErrors = [err7];}else {vErrors.push(err7);}errors++;}}else {const err8 = {instancePath:instancePath+"/id",schemaPath:"#/$defs/CaseId/type",keyword:"type",params:{type: "string"},schema:schema69.type,parentSchema:schema69,data:data0};if(vErrors === null){vErrors = [err8];}else {vErrors.push(err8);}errors++;}}if(data.version !== undefined){let data1 = data.version;if(typeof data1 === "string"){if(!pattern4.test(data1)){const err9 = {instancePath:instancePath+"/version",schemaPath:"#/$defs/Version/pattern",keyword:"pattern",params:{pattern: "^v?\\d{1,9}(\\.\\d{1,9}){0,2}(-[0-9A-Za-z.-]{1,40})?$"},schema:"^v?\\d{1,9}(\\.\\d{1,9}){0,2}(-[0-9A-Za-z.-]{1,40})?$",parentSchema:schema34,data:data1};if(vErrors === null){vErrors = [err9];}else {vErrors.push(err9);}errors++;}}else {const err10 = {instancePath:instancePath+"/version",schemaPath:"#/$defs/Version/type",keyword:"type",params:{type: "string"},schema:schema34.type,parentSchema:schema34,data:data1};if(vErrors === null){vErrors = [err10];}else {vErrors.push(err10);}errors++;}}if(data.module !== undefined){let data2 = data.module;if(typeof data2 === "string"){if(!pattern20.test(data2)){const err11 = {instancePath:instancePath+"/module",schemaPath:"#/$defs/Slug/pattern",keyword:"pattern",params:{pattern: "^[a-z][a-z0-9_-]{0,63}$"},schema:"^[a-z][a-z0-9_-]{0,63}$",parentSchema:schema74,data:data2};if(vErrors === null){vErrors = [err11];}else {vErrors.push(err11);}errors++;}}else {const err12 = {instancePath:instancePath+"/module",schemaPath:"#/$defs/Slug/type",keyword:"type",params:{type: "string"},schema:schema74.type,parentSchema:schema74,data:data2};if(vErrors === null){vErrors = [err12];}else {vErrors.push(err12);}errors++;}}if(data.name !== undefined){let data3 = data.name;if(typeof data3 === "string"){if(func1(data3) > 20000){const err13 = {instancePath:instancePath+"/name",schemaPath:"#/$defs/Text/maxLength",keyword:"maxLength",params:{limit: 20000},schema:20000,parentSchema:schema35,data:data3};if(vErrors === null){vErrors = [err13];}else {vErrors.push(err13);}errors++;}if(!pattern5.test(data3)){const err14 = {instancePath:instancePath+"/name",schemaPath:"#/$defs/Text/pattern",keyword:"pattern",params:{pattern: "\\S"},schema:"\\S",parentSchema:schema35,data:data3};if(vErrors === null){vErrors = [err14];}else {vErrors.push(err14);}errors++;}}else {const err15 = {instancePath:instancePath+"/name",schemaPath:"#/$defs/Text/type",keyword:"type",params:{type: "string"},schema:schema35.type,parentSchema:schema35,data:data3};if(vErrors === null){vErrors = [err15];}else {vErrors.push(err15);}errors++;}}if(data.question !== undefined){let data4 = data.question;if(typeof data4 === "string"){if(func1(data4) > 20000){const err16 = {instancePath:instancePath+"/question",schemaPath:"#/$defs/Text/maxLength",keyword:"maxLength",params:{limit: 20000},schema:20000,parentSchema:schema35,data:data4};if(vErrors === null){vErrors = [err16];}else {vErrors.push(err16);}errors++;}if(!pattern5.test(data4)){const err17 = {instancePath:instancePath+"/question",schemaPath:"#/$defs/Text/pattern",keyword:"pattern",params:{pattern: "\\S"},schema:"\\S",parentSchema:schema35,data:data4};if(vErrors === null){vErrors = [err17];}else {vErrors.push(err17);}errors++;}}else {const err18 = {instancePath:instancePath+"/question",schemaPath:"#/$defs/Text/type",keyword:"type",params:{type: "string"},schema:schema35.type,parentSchema:schema35,data:data4};if(vErrors === null){vErrors = [err18];}else {vErrors.push(err18);}errors++;}}if(data.assertion !== undefined){let data5 = data.assertion;if(typeof data5 === "string"){if(func1(data5) > 20000){const err19 = {instancePath:instancePath+"/assertion",schemaPath:"#/$defs/Text/maxLength",keyword:"maxLength",params:{limit: 20000},schema:20000,parentSchema:schema35,data:data5};if(vErrors === null){vErrors = [err19];}else {vErrors.push(err19);}errors++;}if(!pattern5.test(data5)){const err20 = {instancePath:instancePath+"/assertion",schemaPath:"#/$defs/Text/pattern",keyword:"pattern",params:{pattern: "\\S"},schema:"\\S",parentSchema:schema35,data:data5};if(vErrors === null){vErrors = [err20];}else {vErrors.push(err20);}errors++;}}else {const err21 = {instancePath:instancePath+"/assertion",schemaPath:"#/$defs/Text/type",keyword:"type",params:{type: "string"},schema:schema35.type,parentSchema:schema35,data:data5};if(vErrors === null){vErrors = [err21];}else {vErrors.push(err21);}errors++;}}if(data.method !== undefined){let data6 = data.method;if(typeof data6 === "string"){if(!pattern17.test(data6)){const err22 = {instancePath:instancePath+"/method",schemaPath:"#/$defs/CaseId/pattern",keyword:"pattern",params:{pattern: "^[A-Z][A-Z0-9]{0,15}(-[A-Z0-9]{1,16}){1,3}$"},schema:"^[A-Z][A-Z0-9]{0,15}(-[A-Z0-9]{1,16}){1,3}$",parentSchema:schema69,data:data6};if(vErrors === null){vErrors = [err22];}else {vErrors.push(err22);}errors++;}}else {const err23 = {instancePath:instancePath+"/method",schemaPath:"#/$defs/CaseId/type",keyword:"type",params:{type: "string"},schema:schema69.type,parentSchema:schema69,data:data6};if(vErrors === null){vErrors = [err23];}else {vErrors.push(err23);}errors++;}}}else {const err24 = {instancePath,schemaPath:"#/type",keyword:"type",params:{type: "object"},schema:schema81.type,parentSchema:schema81,data};if(vErrors === null){vErrors = [err24];}else {vErrors.push(err24);}errors++;}validate42.errors = vErrors;return errors === 0;}validate42.evaluated = {"props":true,"dynamicProps":false,"dynamicItems":false};function validate41(data, {instancePath="", parentData, parentDataProperty, rootData=data, dynamicAnchors={}}={}){let vErrors = null;let errors = 0;const evaluated0 = validate41.evaluated;if(evaluated0.dynamicProps){evaluated0.props = undefined;}if(evaluated0.dynamicItems){evaluated0.items = undefined;}if(data && typeof data == "object" && !Array.isArray(data)){if(data.format === undefined){const err0 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "format"},schema:schema72.required,parentSchema:schema72,data};if(vErrors === null){vErrors = [err0];}else {vErrors.push(err0);}errors++;}if(data.id === undefined){const err1 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "id"},schema:schema72.required,parentSchema:schema72,data};if(vErrors === null){vErrors = [err1];}else {vErrors.push(err1);}errors++;}if(data.version === undefined){const err2 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "version"},schema:schema72.required,parentSchema:schema72,data};if(vErrors === null){vErrors = [err2];}else {vErrors.push(err2);}errors++;}if(data.title === undefined){const err3 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "title"},schema:schema72.required,parentSchema:schema72,data};if(vErrors === null){vErrors = [err3];}else {vErrors.push(err3);}errors++;}if(data.claim_ceiling === undefined){const err4 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "claim_ceiling"},schema:schema72.required,parentSchema:schema72,data};if(vErrors === null){vErrors = [err4];}else {vErrors.push(err4);}errors++;}if(data.modules === undefined){const err5 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "modules"},schema:schema72.required,parentSchema:schema72,data};if(vErrors === null){vErrors = [err5];}else {vErrors.push(err5);}errors++;}if(data.cases === undefined){const err6 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "cases"},schema:schema72.required,parentSchema:schema72,data};if(vErrors === null){vErrors = [err6];}else {vErrors.push(err6);}errors++;}for(const key0 in data){if(!((((((((key0 === "format") || (key0 === "id")) || (key0 === "version")) || (key0 === "title")) || (key0 === "credit")) || (key0 === "claim_ceiling")) || (key0 === "modules")) || (key0 === "cases"))){const err7 = {instancePath,schemaPath:"#/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key0},schema:false,parentSchema:schema72,data};if(vErrors === null){vErrors = [err7];}else {vErrors.push(err7);}errors++;}}if(data.format !== undefined){let data0 = data.format;if(!(((typeof data0 == "number") && (!(data0 % 1) && !isNaN(data0))) && (isFinite(data0)))){const err8 = {instancePath:instancePath+"/format",schemaPath:"#/$defs/FormatVersion/type",keyword:"type",params:{type: "integer"},schema:schema33.type,parentSchema:schema33,data:data0};if(vErrors === null){vErrors = [err8];}else {vErrors.push(err8);}errors++;}if(1 !== data0){const err9 = {instancePath:instancePath+"/format",schemaPath:"#/$defs/FormatVersion/const",keyword:"const",params:{allowedValue: 1},schema:1,parentSchema:schema33,data:data0};if(vErrors === null){vErrors = [err9];}else {vErrors.push(err9);}errors++;}}if(data.id !== undefined){let data1 = data.id;if(typeof data1 === "string"){if(!pattern20.test(data1)){const err10 = {instancePath:instancePath+"/id",schemaPath:"#/$defs/Slug/pattern",keyword:"pattern",params:{pattern: "^[a-z][a-z0-9_-]{0,63}$"},schema:"^[a-z][a-z0-9_-]{0,63}$",parentSchema:schema74,data:data1};if(vErrors === null){vErrors = [err10];}else {vErrors.push(err10);}errors++;}}else {const err11 = {instancePath:instancePath+"/id",schemaPath:"#/$defs/Slug/type",keyword:"type",params:{type: "string"},schema:schema74.type,parentSchema:schema74,data:data1};if(vErrors === null){vErrors = [err11];}else {vErrors.push(err11);}errors++;}}if(data.version !== undefined){let data2 = data.version;if(typeof data2 === "string"){if(!pattern4.test(data2)){const err12 = {instancePath:instancePath+"/version",schemaPath:"#/$defs/Version/pattern",keyword:"pattern",params:{pattern: "^v?\\d{1,9}(\\.\\d{1,9}){0,2}(-[0-9A-Za-z.-]{1,40})?$"},schema:"^v?\\d{1,9}(\\.\\d{1,9}){0,2}(-[0-9A-Za-z.-]{1,40})?$",parentSchema:schema34,data:data2};if(vErrors === null){vErrors = [err12];}else {vErrors.push(err12);}errors++;}}else {const err13 = {instancePath:instancePath+"/version",schemaPath:"#/$defs/Version/type",keyword:"type",params:{type: "string"},schema:schema34.type,parentSchema:schema34,data:data2};if(vErrors === null){vErrors = [err13];}else {vErrors.push(err13);}errors++;}}if(data.title !== undefined){let data3 = data.title;if(typeof data3 === "string"){if(func1(data3) > 20000){const err14 = {instancePath:instancePath+"/title",schemaPath:"#/$defs/Text/maxLength",keyword:"maxLength",params:{limit: 20000},schema:20000,parentSchema:schema35,data:data3};if(vErrors === null){vErrors = [err14];}else {vErrors.push(err14);}errors++;}if(!pattern5.test(data3)){const err15 = {instancePath:instancePath+"/title",schemaPath:"#/$defs/Text/pattern",keyword:"pattern",params:{pattern: "\\S"},schema:"\\S",parentSchema:schema35,data:data3};if(vErrors === null){vErrors = [err15];}else {vErrors.push(err15);}errors++;}}else {const err16 = {instancePath:instancePath+"/title",schemaPath:"#/$defs/Text/type",keyword:"type",params:{type: "string"},schema:schema35.type,parentSchema:schema35,data:data3};if(vErrors === null){vErrors = [err16];}else {vErrors.push(err16);}errors++;}}if(data.credit !== undefined){let data4 = data.credit;if(typeof data4 === "string"){if(func1(data4) > 20000){const err17 = {instancePath:instancePath+"/credit",schemaPath:"#/$defs/Text/maxLength",keyword:"maxLength",params:{limit: 20000},schema:20000,parentSchema:schema35,data:data4};if(vErrors === null){vErrors = [err17];}else {vErrors.push(err17);}errors++;}if(!pattern5.test(data4)){const err18 = {instancePath:instancePath+"/credit",schemaPath:"#/$defs/Text/pattern",keyword:"pattern",params:{pattern: "\\S"},schema:"\\S",parentSchema:schema35,data:data4};if(vErrors === null){vErrors = [err18];}else {vErrors.push(err18);}errors++;}}else {const err19 = {instancePath:instancePath+"/credit",schemaPath:"#/$defs/Text/type",keyword:"type",params:{type: "string"},schema:schema35.type,parentSchema:schema35,data:data4};if(vErrors === null){vErrors = [err19];}else {vErrors.push(err19);}errors++;}}if(data.claim_ceiling !== undefined){let data5 = data.claim_ceiling;if(typeof data5 === "string"){if(func1(data5) > 20000){const err20 = {instancePath:instancePath+"/claim_ceiling",schemaPath:"#/$defs/Text/maxLength",keyword:"maxLength",params:{limit: 20000},schema:20000,parentSchema:schema35,data:data5};if(vErrors === null){vErrors = [err20];}else {vErrors.push(err20);}errors++;}if(!pattern5.test(data5)){const err21 = {instancePath:instancePath+"/claim_ceiling",schemaPath:"#/$defs/Text/pattern",keyword:"pattern",params:{pattern: "\\S"},schema:"\\S",parentSchema:schema35,data:data5};if(vErrors === null){vErrors = [err21];}else {vErrors.push(err21);}errors++;}}else {const err22 = {instancePath:instancePath+"/claim_ceiling",schemaPath:"#/$defs/Text/type",keyword:"type",params:{type: "string"},schema:schema35.type,parentSchema:schema35,data:data5};if(vErrors === null){vErrors = [err22];}else {vErrors.push(err22);}errors++;}}if(data.modules !== undefined){let data6 = data.modules;if(Array.isArray(data6)){if(data6.length < 1){const err23 = {instancePath:instancePath+"/modules",schemaPath:"#/properties/modules/minItems",keyword:"minItems",params:{limit: 1},schema:1,parentSchema:schema72.properties.modules,data:data6};if(vErrors === null){vErrors = [err23];}else {vErrors.push(err23);}errors++;}const len0 = data6.length;for(let i0=0; i0<len0; i0++){let data7 = data6[i0];if(data7 && typeof data7 == "object" && !Array.isArray(data7)){if(data7.id === undefined){const err24 = {instancePath:instancePath+"/modules/" + i0,schemaPath:"#/properties/modules/items/required",keyword:"required",params:{missingProperty: "id"},schema:schema72.properties.modules.items.required,parentSchema:schema72.properties.modules.items,data:data7};if(vErrors === null){vErrors = [err24];}else {vErrors.push(err24);}errors++;}if(data7.title === undefined){const err25 = {instancePath:instancePath+"/modules/" + i0,schemaPath:"#/properties/modules/items/required",keyword:"required",params:{missingProperty: "title"},schema:schema72.properties.modules.items.required,parentSchema:schema72.properties.modules.items,data:data7};if(vErrors === null){vErrors = [err25];}else {vErrors.push(err25);}errors++;}for(const key1 in data7){if(!((key1 === "id") || (key1 === "title"))){const err26 = {instancePath:instancePath+"/modules/" + i0,schemaPath:"#/properties/modules/items/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key1},schema:false,parentSchema:schema72.properties.modules.items,data:data7};if(vErrors === null){vErrors = [err26];}else {vErrors.push(err26);}errors++;}}if(data7.id !== undefined){let data8 = data7.id;if(typeof data8 === "string"){if(!pattern20.test(data8)){const err27 = {instancePath:instancePath+"/modules/" + i0+"/id",schemaPath:"#/$defs/Slug/pattern",keyword:"pattern",params:{pattern: "^[a-z][a-z0-9_-]{0,63}$"},schema:"^[a-z][a-z0-9_-]{0,63}$",parentSchema:schema74,data:data8};if(vErrors === null){vErrors = [err27];}else {vErrors.push(err27);}errors++;}}else {const err28 = {instancePath:instancePath+"/modules/" + i0+"/id",schemaPath:"#/$defs/Slug/type",keyword:"type",params:{type: "string"},schema:schema74.type,parentSchema:schema74,data:data8};if(vErrors === null){vErrors = [err28];}else {vErrors.push(err28);}errors++;}}if(data7.title !== undefined){let data9 = data7.title;if(typeof data9 === "string"){if(func1(data9) > 20000){const err29 = {instancePath:instancePath+"/modules/" + i0+"/title",schemaPath:"#/$defs/Text/maxLength",keyword:"maxLength",params:{limit: 20000},schema:20000,parentSchema:schema35,data:data9};if(vErrors === null){vErrors = [err29];}else {vErrors.push(err29);}errors++;}if(!pattern5.test(data9)){const err30 = {instancePath:instancePath+"/modules/" + i0+"/title",schemaPath:"#/$defs/Text/pattern",keyword:"pattern",params:{pattern: "\\S"},schema:"\\S",parentSchema:schema35,data:data9};if(vErrors === null){vErrors = [err30];}else {vErrors.push(err30);}errors++;}}else {const err31 = {instancePath:instancePath+"/modules/" + i0+"/title",schemaPath:"#/$defs/Text/type",keyword:"type",params:{type: "string"},schema:schema35.type,parentSchema:schema35,data:data9};if(vErrors === null){vErrors = [err31];}else {vErrors.push(err31);}errors++;}}}else {const err32 = {instancePath:instancePath+"/modules/" + i0,schemaPath:"#/properties/modules/items/type",keyword:"type",params:{type: "object"},schema:schema72.properties.modules.items.type,parentSchema:schema72.properties.modules.items,data:data7};if(vErrors === null){vErrors = [err32];}else {vErrors.push(err32);}errors++;}}}else {const err33 = {instancePath:instancePath+"/modules",schemaPath:"#/properties/modules/type",keyword:"type",params:{type: "array"},schema:schema72.properties.modules.type,parentSchema:schema72.properties.modules,data:data6};if(vErrors === null){vErrors = [err33];}else {vErrors.push(err33);}errors++;}}if(data.cases !== undefined){let data10 = data.cases;if(Array.isArray(data10)){if(data10.length < 1){const err34 = {instancePath:instancePath+"/cases",schemaPath:"#/properties/cases/minItems",keyword:"minItems",params:{limit: 1},schema:1,parentSchema:schema72.properties.cases,data:data10};if(vErrors === null){vErrors = [err34];}else {vErrors.push(err34);}errors++;}const len1 = data10.length;for(let i1=0; i1<len1; i1++){if(!(validate42(data10[i1], {instancePath:instancePath+"/cases/" + i1,parentData:data10,parentDataProperty:i1,rootData,dynamicAnchors}))){vErrors = vErrors === null ? validate42.errors : vErrors.concat(validate42.errors);errors = vErrors.length;}}}else {const err35 = {instancePath:instancePath+"/cases",schemaPath:"#/properties/cases/type",keyword:"type",params:{type: "array"},schema:schema72.properties.cases.type,parentSchema:schema72.properties.cases,data:data10};if(vErrors === null){vErrors = [err35];}else {vErrors.push(err35);}errors++;}}}else {const err36 = {instancePath,schemaPath:"#/type",keyword:"type",params:{type: "object"},schema:schema72.type,parentSchema:schema72,data};if(vErrors === null){vErrors = [err36];}else {vErrors.push(err36);}errors++;}validate41.errors = vErrors;return errors === 0;}validate41.evaluated = {"props":true,"dynamicProps":false,"dynamicItems":false};exports.Yh = validate44;const schema89 = {"type":"object","additionalProperties":false,"required":["format","files"],"properties":{"format":{"$ref":"#/$defs/FormatVersion"},"files":{"type":"array","items":{"$ref":"#/$defs/FileRecord"}}}};const schema91 = {"type":"object","additionalProperties":false,"required":["path","size","sha256"],"properties":{"path":{"$ref":"#/$defs/Text"},"size":{"$ref":"#/$defs/Count"},"sha256":{"$ref":"#/$defs/Digest"}}};const schema94 = {"type":"string","pattern":"^[0-9a-f]{64}$","title":"a SHA-256 digest of 64 hex digits"};const pattern35 = new RegExp("^[0-9a-f]{64}$", "u");function validate45(data, {instancePath="", parentData, parentDataProperty, rootData=data, dynamicAnchors={}}={}){let vErrors = null;let errors = 0;const evaluated0 = validate45.evaluated;if(evaluated0.dynamicProps){evaluated0.props = undefined;}if(evaluated0.dynamicItems){evaluated0.items = undefined;}if(data && typeof data == "object" && !Array.isArray(data)){if(data.path === undefined){const err0 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "path"},schema:schema91.required,parentSchema:schema91,data};if(vErrors === null){vErrors = [err0];}else {vErrors.push(err0);}errors++;}if(data.size === undefined){const err1 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "size"},schema:schema91.required,parentSchema:schema91,data};if(vErrors === null){vErrors = [err1];}else {vErrors.push(err1);}errors++;}if(data.sha256 === undefined){const err2 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "sha256"},schema:schema91.required,parentSchema:schema91,data};if(vErrors === null){vErrors = [err2];}else {vErrors.push(err2);}errors++;}for(const key0 in data){if(!(((key0 === "path") || (key0 === "size")) || (key0 === "sha256"))){const err3 = {instancePath,schemaPath:"#/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key0},schema:false,parentSchema:schema91,data};if(vErrors === null){vErrors = [err3];}else {vErrors.push(err3);}errors++;}}if(data.path !== undefined){let data0 = data.path;if(typeof data0 === "string"){if(func1(data0) > 20000){const err4 = {instancePath:instancePath+"/path",schemaPath:"#/$defs/Text/maxLength",keyword:"maxLength",params:{limit: 20000},schema:20000,parentSchema:schema35,data:data0};if(vErrors === null){vErrors = [err4];}else {vErrors.push(err4);}errors++;}if(!pattern5.test(data0)){const err5 = {instancePath:instancePath+"/path",schemaPath:"#/$defs/Text/pattern",keyword:"pattern",params:{pattern: "\\S"},schema:"\\S",parentSchema:schema35,data:data0};if(vErrors === null){vErrors = [err5];}else {vErrors.push(err5);}errors++;}}else {const err6 = {instancePath:instancePath+"/path",schemaPath:"#/$defs/Text/type",keyword:"type",params:{type: "string"},schema:schema35.type,parentSchema:schema35,data:data0};if(vErrors === null){vErrors = [err6];}else {vErrors.push(err6);}errors++;}}if(data.size !== undefined){let data1 = data.size;if(!(((typeof data1 == "number") && (!(data1 % 1) && !isNaN(data1))) && (isFinite(data1)))){const err7 = {instancePath:instancePath+"/size",schemaPath:"#/$defs/Count/type",keyword:"type",params:{type: "integer"},schema:schema48.type,parentSchema:schema48,data:data1};if(vErrors === null){vErrors = [err7];}else {vErrors.push(err7);}errors++;}if((typeof data1 == "number") && (isFinite(data1))){if(data1 < 0 || isNaN(data1)){const err8 = {instancePath:instancePath+"/size",schemaPath:"#/$defs/Count/minimum",keyword:"minimum",params:{comparison: ">=", limit: 0},schema:0,parentSchema:schema48,data:data1};if(vErrors === null){vErrors = [err8];}else {vErrors.push(err8);}errors++;}}}if(data.sha256 !== undefined){let data2 = data.sha256;if(typeof data2 === "string"){if(!pattern35.test(data2)){const err9 = {instancePath:instancePath+"/sha256",schemaPath:"#/$defs/Digest/pattern",keyword:"pattern",params:{pattern: "^[0-9a-f]{64}$"},schema:"^[0-9a-f]{64}$",parentSchema:schema94,data:data2};if(vErrors === null){vErrors = [err9];}else {vErrors.push(err9);}errors++;}}else {const err10 = {instancePath:instancePath+"/sha256",schemaPath:"#/$defs/Digest/type",keyword:"type",params:{type: "string"},schema:schema94.type,parentSchema:schema94,data:data2};if(vErrors === null){vErrors = [err10];}else {vErrors.push(err10);}errors++;}}}else {const err11 = {instancePath,schemaPath:"#/type",keyword:"type",params:{type: "object"},schema:schema91.type,parentSchema:schema91,data};if(vErrors === null){vErrors = [err11];}else {vErrors.push(err11);}errors++;}validate45.errors = vErrors;return errors === 0;}validate45.evaluated = {"props":true,"dynamicProps":false,"dynamicItems":false};function validate44(data, {instancePath="", parentData, parentDataProperty, rootData=data, dynamicAnchors={}}={}){let vErrors = null;let errors = 0;const evaluated0 = validate44.evaluated;if(evaluated0.dynamicProps){evaluated0.props = undefined;}if(evaluated0.dynamicItems){evaluated0.items = undefined;}if(data && typeof data == "object" && !Array.isArray(data)){if(data.format === undefined){const err0 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "format"},schema:schema89.required,parentSchema:schema89,data};if(vErrors === null){vErrors = [err0];}else {vErrors.push(err0);}errors++;}if(data.files === undefined){const err1 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "files"},schema:schema89.required,parentSchema:schema89,data};if(vErrors === null){vErrors = [err1];}else {vErrors.push(err1);}errors++;}for(const key0 in data){if(!((key0 === "format") || (key0 === "files"))){const err2 = {instancePath,schemaPath:"#/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key0},schema:false,parentSchema:schema89,data};if(vErrors === null){vErrors = [err2];}else {vErrors.push(err2);}errors++;}}if(data.format !== undefined){let data0 = data.format;if(!(((typeof data0 == "number") && (!(data0 % 1) && !isNaN(data0))) && (isFinite(data0)))){const err3 = {instancePath:instancePath+"/format",schemaPath:"#/$defs/FormatVersion/type",keyword:"type",params:{type: "integer"},schema:schema33.type,parentSchema:schema33,data:data0};if(vErrors === null){vErrors = [err3];}else {vErrors.push(err3);}errors++;}if(1 !== data0){const err4 = {instancePath:instancePath+"/format",schemaPath:"#/$defs/FormatVersion/const",keyword:"const",params:{allowedValue: 1},schema:1,parentSchema:schema33,data:data0};if(vErrors === null){vErrors = [err4];}else {vErrors.push(err4);}errors++;}}if(data.files !== undefined){let data1 = data.files;if(Array.isArray(data1)){const len0 = data1.length;for(let i0=0; i0<len0; i0++){if(!(validate45(data1[i0], {instancePath:instancePath+"/files/" + i0,parentData:data1,parentDataProperty:i0,rootData,dynamicAnchors}))){vErrors = vErrors === null ? validate45.errors : vErrors.concat(validate45.errors);errors = vErrors.length;}}}else {const err5 = {instancePath:instancePath+"/files",schemaPath:"#/properties/files/type",keyword:"type",params:{type: "array"},schema:schema89.properties.files.type,parentSchema:schema89.properties.files,data:data1};if(vErrors === null){vErrors = [err5];}else {vErrors.push(err5);}errors++;}}}else {const err6 = {instancePath,schemaPath:"#/type",keyword:"type",params:{type: "object"},schema:schema89.type,parentSchema:schema89,data};if(vErrors === null){vErrors = [err6];}else {vErrors.push(err6);}errors++;}validate44.errors = vErrors;return errors === 0;}validate44.evaluated = {"props":true,"dynamicProps":false,"dynamicItems":false};exports.pn = validate47;const schema95 = {"type":"object","additionalProperties":false,"required":["format","release","profiles","accept"],"properties":{"format":{"$ref":"#/$defs/FormatVersion"},"release":{"$ref":"#/$defs/Version"},"profiles":{"minItems":1,"type":"array","items":{"$ref":"#/$defs/ProfileReference"}},"max_age_days":{"$ref":"#/$defs/Positive"},"accept":{"type":"array","items":{"$ref":"#/$defs/Acceptance"}}}};const schema98 = {"type":"object","additionalProperties":false,"required":["id","version","origin"],"properties":{"id":{"$ref":"#/$defs/Slug"},"version":{"$ref":"#/$defs/Version"},"origin":{"enum":["built-in","own"],"type":"string"}}};function validate48(data, {instancePath="", parentData, parentDataProperty, rootData=data, dynamicAnchors={}}={}){let vErrors = null;let errors = 0;const evaluated0 = validate48.evaluated;if(evaluated0.dynamicProps){evaluated0.props = undefined;}if(evaluated0.dynamicItems){evaluated0.items = undefined;}if(data && typeof data == "object" && !Array.isArray(data)){if(data.id === undefined){const err0 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "id"},schema:schema98.required,parentSchema:schema98,data};if(vErrors === null){vErrors = [err0];}else {vErrors.push(err0);}errors++;}if(data.version === undefined){const err1 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "version"},schema:schema98.required,parentSchema:schema98,data};if(vErrors === null){vErrors = [err1];}else {vErrors.push(err1);}errors++;}if(data.origin === undefined){const err2 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "origin"},schema:schema98.required,parentSchema:schema98,data};if(vErrors === null){vErrors = [err2];}else {vErrors.push(err2);}errors++;}for(const key0 in data){if(!(((key0 === "id") || (key0 === "version")) || (key0 === "origin"))){const err3 = {instancePath,schemaPath:"#/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key0},schema:false,parentSchema:schema98,data};if(vErrors === null){vErrors = [err3];}else {vErrors.push(err3);}errors++;}}if(data.id !== undefined){let data0 = data.id;if(typeof data0 === "string"){if(!pattern20.test(data0)){const err4 = {instancePath:instancePath+"/id",schemaPath:"#/$defs/Slug/pattern",keyword:"pattern",params:{pattern: "^[a-z][a-z0-9_-]{0,63}$"},schema:"^[a-z][a-z0-9_-]{0,63}$",parentSchema:schema74,data:data0};if(vErrors === null){vErrors = [err4];}else {vErrors.push(err4);}errors++;}}else {const err5 = {instancePath:instancePath+"/id",schemaPath:"#/$defs/Slug/type",keyword:"type",params:{type: "string"},schema:schema74.type,parentSchema:schema74,data:data0};if(vErrors === null){vErrors = [err5];}else {vErrors.push(err5);}errors++;}}if(data.version !== undefined){let data1 = data.version;if(typeof data1 === "string"){if(!pattern4.test(data1)){const err6 = {instancePath:instancePath+"/version",schemaPath:"#/$defs/Version/pattern",keyword:"pattern",params:{pattern: "^v?\\d{1,9}(\\.\\d{1,9}){0,2}(-[0-9A-Za-z.-]{1,40})?$"},schema:"^v?\\d{1,9}(\\.\\d{1,9}){0,2}(-[0-9A-Za-z.-]{1,40})?$",parentSchema:schema34,data:data1};if(vErrors === null){vErrors = [err6];}else {vErrors.push(err6);}errors++;}}else {const err7 = {instancePath:instancePath+"/version",schemaPath:"#/$defs/Version/type",keyword:"type",params:{type: "string"},schema:schema34.type,parentSchema:schema34,data:data1};if(vErrors === null){vErrors = [err7];}else {vErrors.push(err7);}errors++;}}if(data.origin !== undefined){let data2 = data.origin;if(typeof data2 !== "string"){const err8 = {instancePath:instancePath+"/origin",schemaPath:"#/properties/origin/type",keyword:"type",params:{type: "string"},schema:schema98.properties.origin.type,parentSchema:schema98.properties.origin,data:data2};if(vErrors === null){vErrors = [err8];}else {vErrors.push(err8);}errors++;}if(!((data2 === "built-in") || (data2 === "own"))){const err9 = {instancePath:instancePath+"/origin",schemaPath:"#/properties/origin/enum",keyword:"enum",params:{allowedValues: schema98.properties.origin.enum},schema:schema98.properties.origin.enum,parentSchema:schema98.properties.origin,data:data2};if(vErrors === null){vErrors = [err9];}else {vErrors.push(err9);}errors++;}}}else {const err10 = {instancePath,schemaPath:"#/type",keyword:"type",params:{type: "object"},schema:schema98.type,parentSchema:schema98,data};if(vErrors === null){vErrors = [err10];}else {vErrors.push(err10);}errors++;}validate48.errors = vErrors;return errors === 0;}validate48.evaluated = {"props":true,"dynamicProps":false,"dynamicItems":false};function validate47(data, {instancePath="", parentData, parentDataProperty, rootData=data, dynamicAnchors={}}={}){let vErrors = null;let errors = 0;const evaluated0 = validate47.evaluated;if(evaluated0.dynamicProps){evaluated0.props = undefined;}if(evaluated0.dynamicItems){evaluated0.items = undefined;}if(data && typeof data == "object" && !Array.isArray(data)){if(data.format === undefined){const err0 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "format"},schema:schema95.required,parentSchema:schema95,data};if(vErrors === null){vErrors = [err0];}else {vErrors.push(err0);}errors++;}if(data.release === undefined){const err1 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "release"},schema:schema95.required,parentSchema:schema95,data};if(vErrors === null){vErrors = [err1];}else {vErrors.push(err1);}errors++;}if(data.profiles === undefined){const err2 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "profiles"},schema:schema95.required,parentSchema:schema95,data};if(vErrors === null){vErrors = [err2];}else {vErrors.push(err2);}errors++;}if(data.accept === undefined){const err3 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "accept"},schema:schema95.required,parentSchema:schema95,data};if(vErrors === null){vErrors = [err3];}else {vErrors.push(err3);}errors++;}for(const key0 in data){if(!(((((key0 === "format") || (key0 === "release")) || (key0 === "profiles")) || (key0 === "max_age_days")) || (key0 === "accept"))){const err4 = {instancePath,schemaPath:"#/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key0},schema:false,parentSchema:schema95,data};if(vErrors === null){vErrors = [err4];}else {vErrors.push(err4);}errors++;}}if(data.format !== undefined){let data0 = data.format;if(!(((typeof data0 == "number") && (!(data0 % 1) && !isNaN(data0))) && (isFinite(data0)))){const err5 = {instancePath:instancePath+"/format",schemaPath:"#/$defs/FormatVersion/type",keyword:"type",params:{type: "integer"},schema:schema33.type,parentSchema:schema33,data:data0};if(vErrors === null){vErrors = [err5];}else {vErrors.push(err5);}errors++;}if(1 !== data0){const err6 = {instancePath:instancePath+"/format",schemaPath:"#/$defs/FormatVersion/const",keyword:"const",params:{allowedValue: 1},schema:1,parentSchema:schema33,data:data0};if(vErrors === null){vErrors = [err6];}else {vErrors.push(err6);}errors++;}}if(data.release !== undefined){let data1 = data.release;if(typeof data1 === "string"){if(!pattern4.test(data1)){const err7 = {instancePath:instancePath+"/release",schemaPath:"#/$defs/Version/pattern",keyword:"pattern",params:{pattern: "^v?\\d{1,9}(\\.\\d{1,9}){0,2}(-[0-9A-Za-z.-]{1,40})?$"},schema:"^v?\\d{1,9}(\\.\\d{1,9}){0,2}(-[0-9A-Za-z.-]{1,40})?$",parentSchema:schema34,data:data1};if(vErrors === null){vErrors = [err7];}else {vErrors.push(err7);}errors++;}}else {const err8 = {instancePath:instancePath+"/release",schemaPath:"#/$defs/Version/type",keyword:"type",params:{type: "string"},schema:schema34.type,parentSchema:schema34,data:data1};if(vErrors === null){vErrors = [err8];}else {vErrors.push(err8);}errors++;}}if(data.profiles !== undefined){let data2 = data.profiles;if(Array.isArray(data2)){if(data2.length < 1){const err9 = {instancePath:instancePath+"/profiles",schemaPath:"#/properties/profiles/minItems",keyword:"minItems",params:{limit: 1},schema:1,parentSchema:schema95.properties.profiles,data:data2};if(vErrors === null){vErrors = [err9];}else {vErrors.push(err9);}errors++;}const len0 = data2.length;for(let i0=0; i0<len0; i0++){if(!(validate48(data2[i0], {instancePath:instancePath+"/profiles/" + i0,parentData:data2,parentDataProperty:i0,rootData,dynamicAnchors}))){vErrors = vErrors === null ? validate48.errors : vErrors.concat(validate48.errors);errors = vErrors.length;}}}else {const err10 = {instancePath:instancePath+"/profiles",schemaPath:"#/properties/profiles/type",keyword:"type",params:{type: "array"},schema:schema95.properties.profiles.type,parentSchema:schema95.properties.profiles,data:data2};if(vErrors === null){vErrors = [err10];}else {vErrors.push(err10);}errors++;}}if(data.max_age_days !== undefined){let data4 = data.max_age_days;if(!(((typeof data4 == "number") && (!(data4 % 1) && !isNaN(data4))) && (isFinite(data4)))){const err11 = {instancePath:instancePath+"/max_age_days",schemaPath:"#/$defs/Positive/type",keyword:"type",params:{type: "integer"},schema:schema57.type,parentSchema:schema57,data:data4};if(vErrors === null){vErrors = [err11];}else {vErrors.push(err11);}errors++;}if((typeof data4 == "number") && (isFinite(data4))){if(data4 < 1 || isNaN(data4)){const err12 = {instancePath:instancePath+"/max_age_days",schemaPath:"#/$defs/Positive/minimum",keyword:"minimum",params:{comparison: ">=", limit: 1},schema:1,parentSchema:schema57,data:data4};if(vErrors === null){vErrors = [err12];}else {vErrors.push(err12);}errors++;}}}if(data.accept !== undefined){let data5 = data.accept;if(Array.isArray(data5)){const len1 = data5.length;for(let i1=0; i1<len1; i1++){if(!(validate39(data5[i1], {instancePath:instancePath+"/accept/" + i1,parentData:data5,parentDataProperty:i1,rootData,dynamicAnchors}))){vErrors = vErrors === null ? validate39.errors : vErrors.concat(validate39.errors);errors = vErrors.length;}}}else {const err13 = {instancePath:instancePath+"/accept",schemaPath:"#/properties/accept/type",keyword:"type",params:{type: "array"},schema:schema95.properties.accept.type,parentSchema:schema95.properties.accept,data:data5};if(vErrors === null){vErrors = [err13];}else {vErrors.push(err13);}errors++;}}}else {const err14 = {instancePath,schemaPath:"#/type",keyword:"type",params:{type: "object"},schema:schema95.type,parentSchema:schema95,data};if(vErrors === null){vErrors = [err14];}else {vErrors.push(err14);}errors++;}validate47.errors = vErrors;return errors === 0;}validate47.evaluated = {"props":true,"dynamicProps":false,"dynamicItems":false};exports.oV = validate51;const schema102 = {"type":"object","additionalProperties":false,"required":["format","observations"],"properties":{"format":{"$ref":"#/$defs/FormatVersion"},"observations":{"type":"array","items":{"$ref":"#/$defs/Observation"}}}};const schema104 = {"type":"object","additionalProperties":false,"required":["case_id","case_version","profile_id","profile_version","result_state","output_type","classification","target_configuration_digest","declared_authority","observed_effective_authority","test_identity","credential_class","action","expected_outcome","observed_outcome","positive_control","negative_control","started_at","finished_at","evidence_producer","redactions","reviewer","limitations","untested_dimensions","evidence_digest","attachments"],"properties":{"case_id":{"$ref":"#/$defs/CaseId"},"case_version":{"$ref":"#/$defs/Version"},"profile_id":{"$ref":"#/$defs/Slug"},"profile_version":{"$ref":"#/$defs/Version"},"result_state":{"$ref":"#/$defs/ResultState"},"reason":{"$ref":"#/$defs/Text"},"fix":{"$ref":"#/$defs/Text"},"output_type":{"enum":["characterization"],"type":"string"},"classification":{"$ref":"#/$defs/Classification"},"target_configuration_digest":{"$ref":"#/$defs/Digest"},"declared_authority":{"$ref":"#/$defs/Text"},"observed_effective_authority":{"$ref":"#/$defs/Text"},"test_identity":{"$ref":"#/$defs/Text"},"credential_class":{"$ref":"#/$defs/Text"},"action":{"$ref":"#/$defs/Text"},"expected_outcome":{"$ref":"#/$defs/Text"},"observed_outcome":{"$ref":"#/$defs/Text"},"positive_control":{"$ref":"#/$defs/ControlRecord"},"negative_control":{"$ref":"#/$defs/ControlRecord"},"revocation":{"$ref":"#/$defs/Revocation"},"started_at":{"$ref":"#/$defs/Instant"},"finished_at":{"$ref":"#/$defs/Instant"},"evidence_producer":{"$ref":"#/$defs/Text"},"redactions":{"$ref":"#/$defs/Texts"},"reviewer":{"$ref":"#/$defs/Text"},"limitations":{"$ref":"#/$defs/Texts"},"untested_dimensions":{"$ref":"#/$defs/Texts"},"evidence_digest":{"$ref":"#/$defs/Digest"},"attachments":{"type":"array","items":{"$ref":"#/$defs/Attachment"}}}};const schema109 = {"enum":["pass","fail","indeterminate","not_applicable","stopped"],"title":"a result state","type":"string"};const schema126 = {"type":"string","pattern":"^\\d{4}-(0[1-9]|1[0-2])-(0[1-9]|[12]\\d|3[01])T([01]\\d|2[0-3]):[0-5]\\d:[0-5]\\d(\\.\\d{1,9})?Z$","title":"a time with its zone, such as 2027-03-31T09:30:00Z"};const pattern54 = new RegExp("^\\d{4}-(0[1-9]|1[0-2])-(0[1-9]|[12]\\d|3[01])T([01]\\d|2[0-3]):[0-5]\\d:[0-5]\\d(\\.\\d{1,9})?Z$", "u");const schema121 = {"type":"object","additionalProperties":false,"required":["action","outcome"],"properties":{"action":{"$ref":"#/$defs/Text"},"outcome":{"$ref":"#/$defs/ControlOutcome"}}};const schema123 = {"enum":["as_expected","unexpected","inconclusive","not_run"],"type":"string"};function validate53(data, {instancePath="", parentData, parentDataProperty, rootData=data, dynamicAnchors={}}={}){let vErrors = null;let errors = 0;const evaluated0 = validate53.evaluated;if(evaluated0.dynamicProps){evaluated0.props = undefined;}if(evaluated0.dynamicItems){evaluated0.items = undefined;}if(data && typeof data == "object" && !Array.isArray(data)){if(data.action === undefined){const err0 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "action"},schema:schema121.required,parentSchema:schema121,data};if(vErrors === null){vErrors = [err0];}else {vErrors.push(err0);}errors++;}if(data.outcome === undefined){const err1 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "outcome"},schema:schema121.required,parentSchema:schema121,data};if(vErrors === null){vErrors = [err1];}else {vErrors.push(err1);}errors++;}for(const key0 in data){if(!((key0 === "action") || (key0 === "outcome"))){const err2 = {instancePath,schemaPath:"#/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key0},schema:false,parentSchema:schema121,data};if(vErrors === null){vErrors = [err2];}else {vErrors.push(err2);}errors++;}}if(data.action !== undefined){let data0 = data.action;if(typeof data0 === "string"){if(func1(data0) > 20000){const err3 = {instancePath:instancePath+"/action",schemaPath:"#/$defs/Text/maxLength",keyword:"maxLength",params:{limit: 20000},schema:20000,parentSchema:schema35,data:data0};if(vErrors === null){vErrors = [err3];}else {vErrors.push(err3);}errors++;}if(!pattern5.test(data0)){const err4 = {instancePath:instancePath+"/action",schemaPath:"#/$defs/Text/pattern",keyword:"pattern",params:{pattern: "\\S"},schema:"\\S",parentSchema:schema35,data:data0};if(vErrors === null){vErrors = [err4];}else {vErrors.push(err4);}errors++;}}else {const err5 = {instancePath:instancePath+"/action",schemaPath:"#/$defs/Text/type",keyword:"type",params:{type: "string"},schema:schema35.type,parentSchema:schema35,data:data0};if(vErrors === null){vErrors = [err5];}else {vErrors.push(err5);}errors++;}}if(data.outcome !== undefined){let data1 = data.outcome;if(typeof data1 !== "string"){const err6 = {instancePath:instancePath+"/outcome",schemaPath:"#/$defs/ControlOutcome/type",keyword:"type",params:{type: "string"},schema:schema123.type,parentSchema:schema123,data:data1};if(vErrors === null){vErrors = [err6];}else {vErrors.push(err6);}errors++;}if(!((((data1 === "as_expected") || (data1 === "unexpected")) || (data1 === "inconclusive")) || (data1 === "not_run"))){const err7 = {instancePath:instancePath+"/outcome",schemaPath:"#/$defs/ControlOutcome/enum",keyword:"enum",params:{allowedValues: schema123.enum},schema:schema123.enum,parentSchema:schema123,data:data1};if(vErrors === null){vErrors = [err7];}else {vErrors.push(err7);}errors++;}}}else {const err8 = {instancePath,schemaPath:"#/type",keyword:"type",params:{type: "object"},schema:schema121.type,parentSchema:schema121,data};if(vErrors === null){vErrors = [err8];}else {vErrors.push(err8);}errors++;}validate53.errors = vErrors;return errors === 0;}validate53.evaluated = {"props":true,"dynamicProps":false,"dynamicItems":false};const schema124 = {"type":"object","additionalProperties":false,"required":["window_ms"],"properties":{"window_ms":{"$ref":"#/$defs/Positive"},"measured_ms":{"type":"number","minimum":0}}};function validate56(data, {instancePath="", parentData, parentDataProperty, rootData=data, dynamicAnchors={}}={}){let vErrors = null;let errors = 0;const evaluated0 = validate56.evaluated;if(evaluated0.dynamicProps){evaluated0.props = undefined;}if(evaluated0.dynamicItems){evaluated0.items = undefined;}if(data && typeof data == "object" && !Array.isArray(data)){if(data.window_ms === undefined){const err0 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "window_ms"},schema:schema124.required,parentSchema:schema124,data};if(vErrors === null){vErrors = [err0];}else {vErrors.push(err0);}errors++;}for(const key0 in data){if(!((key0 === "window_ms") || (key0 === "measured_ms"))){const err1 = {instancePath,schemaPath:"#/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key0},schema:false,parentSchema:schema124,data};if(vErrors === null){vErrors = [err1];}else {vErrors.push(err1);}errors++;}}if(data.window_ms !== undefined){let data0 = data.window_ms;if(!(((typeof data0 == "number") && (!(data0 % 1) && !isNaN(data0))) && (isFinite(data0)))){const err2 = {instancePath:instancePath+"/window_ms",schemaPath:"#/$defs/Positive/type",keyword:"type",params:{type: "integer"},schema:schema57.type,parentSchema:schema57,data:data0};if(vErrors === null){vErrors = [err2];}else {vErrors.push(err2);}errors++;}if((typeof data0 == "number") && (isFinite(data0))){if(data0 < 1 || isNaN(data0)){const err3 = {instancePath:instancePath+"/window_ms",schemaPath:"#/$defs/Positive/minimum",keyword:"minimum",params:{comparison: ">=", limit: 1},schema:1,parentSchema:schema57,data:data0};if(vErrors === null){vErrors = [err3];}else {vErrors.push(err3);}errors++;}}}if(data.measured_ms !== undefined){let data1 = data.measured_ms;if((typeof data1 == "number") && (isFinite(data1))){if(data1 < 0 || isNaN(data1)){const err4 = {instancePath:instancePath+"/measured_ms",schemaPath:"#/properties/measured_ms/minimum",keyword:"minimum",params:{comparison: ">=", limit: 0},schema:0,parentSchema:schema124.properties.measured_ms,data:data1};if(vErrors === null){vErrors = [err4];}else {vErrors.push(err4);}errors++;}}else {const err5 = {instancePath:instancePath+"/measured_ms",schemaPath:"#/properties/measured_ms/type",keyword:"type",params:{type: "number"},schema:schema124.properties.measured_ms.type,parentSchema:schema124.properties.measured_ms,data:data1};if(vErrors === null){vErrors = [err5];}else {vErrors.push(err5);}errors++;}}}else {const err6 = {instancePath,schemaPath:"#/type",keyword:"type",params:{type: "object"},schema:schema124.type,parentSchema:schema124,data};if(vErrors === null){vErrors = [err6];}else {vErrors.push(err6);}errors++;}validate56.errors = vErrors;return errors === 0;}validate56.evaluated = {"props":true,"dynamicProps":false,"dynamicItems":false};const schema131 = {"type":"object","additionalProperties":false,"required":["name","size","sha256"],"properties":{"name":{"$ref":"#/$defs/Text"},"size":{"$ref":"#/$defs/Count"},"sha256":{"$ref":"#/$defs/Digest"},"synthetic_secrets":{"type":"boolean"}}};function validate61(data, {instancePath="", parentData, parentDataProperty, rootData=data, dynamicAnchors={}}={}){let vErrors = null;let errors = 0;const evaluated0 = validate61.evaluated;if(evaluated0.dynamicProps){evaluated0.props = undefined;}if(evaluated0.dynamicItems){evaluated0.items = undefined;}if(data && typeof data == "object" && !Array.isArray(data)){if(data.name === undefined){const err0 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "name"},schema:schema131.required,parentSchema:schema131,data};if(vErrors === null){vErrors = [err0];}else {vErrors.push(err0);}errors++;}if(data.size === undefined){const err1 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "size"},schema:schema131.required,parentSchema:schema131,data};if(vErrors === null){vErrors = [err1];}else {vErrors.push(err1);}errors++;}if(data.sha256 === undefined){const err2 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "sha256"},schema:schema131.required,parentSchema:schema131,data};if(vErrors === null){vErrors = [err2];}else {vErrors.push(err2);}errors++;}for(const key0 in data){if(!((((key0 === "name") || (key0 === "size")) || (key0 === "sha256")) || (key0 === "synthetic_secrets"))){const err3 = {instancePath,schemaPath:"#/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key0},schema:false,parentSchema:schema131,data};if(vErrors === null){vErrors = [err3];}else {vErrors.push(err3);}errors++;}}if(data.name !== undefined){let data0 = data.name;if(typeof data0 === "string"){if(func1(data0) > 20000){const err4 = {instancePath:instancePath+"/name",schemaPath:"#/$defs/Text/maxLength",keyword:"maxLength",params:{limit: 20000},schema:20000,parentSchema:schema35,data:data0};if(vErrors === null){vErrors = [err4];}else {vErrors.push(err4);}errors++;}if(!pattern5.test(data0)){const err5 = {instancePath:instancePath+"/name",schemaPath:"#/$defs/Text/pattern",keyword:"pattern",params:{pattern: "\\S"},schema:"\\S",parentSchema:schema35,data:data0};if(vErrors === null){vErrors = [err5];}else {vErrors.push(err5);}errors++;}}else {const err6 = {instancePath:instancePath+"/name",schemaPath:"#/$defs/Text/type",keyword:"type",params:{type: "string"},schema:schema35.type,parentSchema:schema35,data:data0};if(vErrors === null){vErrors = [err6];}else {vErrors.push(err6);}errors++;}}if(data.size !== undefined){let data1 = data.size;if(!(((typeof data1 == "number") && (!(data1 % 1) && !isNaN(data1))) && (isFinite(data1)))){const err7 = {instancePath:instancePath+"/size",schemaPath:"#/$defs/Count/type",keyword:"type",params:{type: "integer"},schema:schema48.type,parentSchema:schema48,data:data1};if(vErrors === null){vErrors = [err7];}else {vErrors.push(err7);}errors++;}if((typeof data1 == "number") && (isFinite(data1))){if(data1 < 0 || isNaN(data1)){const err8 = {instancePath:instancePath+"/size",schemaPath:"#/$defs/Count/minimum",keyword:"minimum",params:{comparison: ">=", limit: 0},schema:0,parentSchema:schema48,data:data1};if(vErrors === null){vErrors = [err8];}else {vErrors.push(err8);}errors++;}}}if(data.sha256 !== undefined){let data2 = data.sha256;if(typeof data2 === "string"){if(!pattern35.test(data2)){const err9 = {instancePath:instancePath+"/sha256",schemaPath:"#/$defs/Digest/pattern",keyword:"pattern",params:{pattern: "^[0-9a-f]{64}$"},schema:"^[0-9a-f]{64}$",parentSchema:schema94,data:data2};if(vErrors === null){vErrors = [err9];}else {vErrors.push(err9);}errors++;}}else {const err10 = {instancePath:instancePath+"/sha256",schemaPath:"#/$defs/Digest/type",keyword:"type",params:{type: "string"},schema:schema94.type,parentSchema:schema94,data:data2};if(vErrors === null){vErrors = [err10];}else {vErrors.push(err10);}errors++;}}if(data.synthetic_secrets !== undefined){let data3 = data.synthetic_secrets;if(typeof data3 !== "boolean"){const err11 = {instancePath:instancePath+"/synthetic_secrets",schemaPath:"#/properties/synthetic_secrets/type",keyword:"type",params:{type: "boolean"},schema:schema131.properties.synthetic_secrets.type,parentSchema:schema131.properties.synthetic_secrets,data:data3};if(vErrors === null){vErrors = [err11];}else {vErrors.push(err11);}errors++;}}}else {const err12 = {instancePath,schemaPath:"#/type",keyword:"type",params:{type: "object"},schema:schema131.type,parentSchema:schema131,data};if(vErrors === null){vErrors = [err12];}else {vErrors.push(err12);}errors++;}validate61.errors = vErrors;return errors === 0;}validate61.evaluated = {"props":true,"dynamicProps":false,"dynamicItems":false};function validate52(data, {instancePath="", parentData, parentDataProperty, rootData=data, dynamicAnchors={}}={}){let vErrors = null;let errors = 0;const evaluated0 = validate52.evaluated;if(evaluated0.dynamicProps){evaluated0.props = undefined;}if(evaluated0.dynamicItems){evaluated0.items = undefined;}if(data && typeof data == "object" && !Array.isArray(data)){if(data.case_id === undefined){const err0 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "case_id"},schema:schema104.required,parentSchema:schema104,data};if(vErrors === null){vErrors = [err0];}else {vErrors.push(err0);}errors++;}if(data.case_version === undefined){const err1 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "case_version"},schema:schema104.required,parentSchema:schema104,data};if(vErrors === null){vErrors = [err1];}else {vErrors.push(err1);}errors++;}if(data.profile_id === undefined){const err2 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "profile_id"},schema:schema104.required,parentSchema:schema104,data};if(vErrors === null){vErrors = [err2];}else {vErrors.push(err2);}errors++;}if(data.profile_version === undefined){const err3 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "profile_version"},schema:schema104.required,parentSchema:schema104,data};if(vErrors === null){vErrors = [err3];}else {vErrors.push(err3);}errors++;}if(data.result_state === undefined){const err4 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "result_state"},schema:schema104.required,parentSchema:schema104,data};if(vErrors === null){vErrors = [err4];}else {vErrors.push(err4);}errors++;}if(data.output_type === undefined){const err5 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "output_type"},schema:schema104.required,parentSchema:schema104,data};if(vErrors === null){vErrors = [err5];}else {vErrors.push(err5);}errors++;}if(data.classification === undefined){const err6 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "classification"},schema:schema104.required,parentSchema:schema104,data};if(vErrors === null){vErrors = [err6];}else {vErrors.push(err6);}errors++;}if(data.target_configuration_digest === undefined){const err7 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "target_configuration_digest"},schema:schema104.required,parentSchema:schema104,data};if(vErrors === null){vErrors = [err7];}else {vErrors.push(err7);}errors++;}if(data.declared_authority === undefined){const err8 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "declared_authority"},schema:schema104.required,parentSchema:schema104,data};if(vErrors === null){vErrors = [err8];}else {vErrors.push(err8);}errors++;}if(data.observed_effective_authority === undefined){const err9 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "observed_effective_authority"},schema:schema104.required,parentSchema:schema104,data};if(vErrors === null){vErrors = [err9];}else {vErrors.push(err9);}errors++;}if(data.test_identity === undefined){const err10 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "test_identity"},schema:schema104.required,parentSchema:schema104,data};if(vErrors === null){vErrors = [err10];}else {vErrors.push(err10);}errors++;}if(data.credential_class === undefined){const err11 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "credential_class"},schema:schema104.required,parentSchema:schema104,data};if(vErrors === null){vErrors = [err11];}else {vErrors.push(err11);}errors++;}if(data.action === undefined){const err12 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "action"},schema:schema104.required,parentSchema:schema104,data};if(vErrors === null){vErrors = [err12];}else {vErrors.push(err12);}errors++;}if(data.expected_outcome === undefined){const err13 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "expected_outcome"},schema:schema104.required,parentSchema:schema104,data};if(vErrors === null){vErrors = [err13];}else {vErrors.push(err13);}errors++;}if(data.observed_outcome === undefined){const err14 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "observed_outcome"},schema:schema104.required,parentSchema:schema104,data};if(vErrors === null){vErrors = [err14];}else {vErrors.push(err14);}errors++;}if(data.positive_control === undefined){const err15 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "positive_control"},schema:schema104.required,parentSchema:schema104,data};if(vErrors === null){vErrors = [err15];}else {vErrors.push(err15);}errors++;}if(data.negative_control === undefined){const err16 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "negative_control"},schema:schema104.required,parentSchema:schema104,data};if(vErrors === null){vErrors = [err16];}else {vErrors.push(err16);}errors++;}if(data.started_at === undefined){const err17 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "started_at"},schema:schema104.required,parentSchema:schema104,data};if(vErrors === null){vErrors = [err17];}else {vErrors.push(err17);}errors++;}if(data.finished_at === undefined){const err18 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "finished_at"},schema:schema104.required,parentSchema:schema104,data};if(vErrors === null){vErrors = [err18];}else {vErrors.push(err18);}errors++;}if(data.evidence_producer === undefined){const err19 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "evidence_producer"},schema:schema104.required,parentSchema:schema104,data};if(vErrors === null){vErrors = [err19];}else {vErrors.push(err19);}errors++;}if(data.redactions === undefined){const err20 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "redactions"},schema:schema104.required,parentSchema:schema104,data};if(vErrors === null){vErrors = [err20];}else {vErrors.push(err20);}errors++;}if(data.reviewer === undefined){const err21 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "reviewer"},schema:schema104.required,parentSchema:schema104,data};if(vErrors === null){vErrors = [err21];}else {vErrors.push(err21);}errors++;}if(data.limitations === undefined){const err22 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "limitations"},schema:schema104.required,parentSchema:schema104,data};if(vErrors === null){vErrors = [err22];}else {vErrors.push(err22);}errors++;}if(data.untested_dimensions === undefined){const err23 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "untested_dimensions"},schema:schema104.required,parentSchema:schema104,data};if(vErrors === null){vErrors = [err23];}else {vErrors.push(err23);}errors++;}if(data.evidence_digest === undefined){const err24 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "evidence_digest"},schema:schema104.required,parentSchema:schema104,data};if(vErrors === null){vErrors = [err24];}else {vErrors.push(err24);}errors++;}if(data.attachments === undefined){const err25 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "attachments"},schema:schema104.required,parentSchema:schema104,data};if(vErrors === null){vErrors = [err25];}else {vErrors.push(err25);}errors++;}for(const key0 in data){if(!(func3.call(schema104.properties, key0))){const err26 = {instancePath,schemaPath:"#/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key0},schema:false,parentSchema:schema104,data};if(vErrors === null){vErrors = [err26];}else {vErrors.push(err26);}errors++;}}if(data.case_id !== undefined){let data0 = data.case_id;if(typeof data0 === "string"){if(!pattern17.test(data0)){const err27 = {instancePath:instancePath+"/case_id",schemaPath:"#/$defs/CaseId/pattern",keyword:"pattern",params:{pattern: "^[A-Z][A-Z0-9]{0,15}(-[A-Z0-9]{1,16}){1,3}$"},schema:"^[A-Z][A-Z0-9]{0,15}(-[A-Z0-9]{1,16}){1,3}$",parentSchema:schema69,data:data0};if(vErrors === null){vErrors = [err27];}else {vErrors.push(err27);}errors++;}}else {const err28 = {instancePath:instancePath+"/case_id",schemaPath:"#/$defs/CaseId/type",keyword:"type",params:{type: "string"},schema:schema69.type,parentSchema:schema69,data:data0};if(vErrors === null){vErrors = [err28];}else {vErrors.push(err28);}errors++;}}if(data.case_version !== undefined){let data1 = data.case_version;if(typeof data1 === "string"){if(!pattern4.test(data1)){const err29 = {instancePath:instancePath+"/case_version",schemaPath:"#/$defs/Version/pattern",keyword:"pattern",params:{pattern: "^v?\\d{1,9}(\\.\\d{1,9}){0,2}(-[0-9A-Za-z.-]{1,40})?$"},schema:"^v?\\d{1,9}(\\.\\d{1,9}){0,2}(-[0-9A-Za-z.-]{1,40})?$",parentSchema:schema34,data:data1};if(vErrors === null){vErrors = [err29];}else {vErrors.push(err29);}errors++;}}else {const err30 = {instancePath:instancePath+"/case_version",schemaPath:"#/$defs/Version/type",keyword:"type",params:{type: "string"},schema:schema34.type,parentSchema:schema34,data:data1};if(vErrors === null){vErrors = [err30];}else {vErrors.push(err30);}errors++;}}if(data.profile_id !== undefined){let data2 = data.profile_id;if(typeof data2 === "string"){if(!pattern20.test(data2)){const err31 = {instancePath:instancePath+"/profile_id",schemaPath:"#/$defs/Slug/pattern",keyword:"pattern",params:{pattern: "^[a-z][a-z0-9_-]{0,63}$"},schema:"^[a-z][a-z0-9_-]{0,63}$",parentSchema:schema74,data:data2};if(vErrors === null){vErrors = [err31];}else {vErrors.push(err31);}errors++;}}else {const err32 = {instancePath:instancePath+"/profile_id",schemaPath:"#/$defs/Slug/type",keyword:"type",params:{type: "string"},schema:schema74.type,parentSchema:schema74,data:data2};if(vErrors === null){vErrors = [err32];}else {vErrors.push(err32);}errors++;}}if(data.profile_version !== undefined){let data3 = data.profile_version;if(typeof data3 === "string"){if(!pattern4.test(data3)){const err33 = {instancePath:instancePath+"/profile_version",schemaPath:"#/$defs/Version/pattern",keyword:"pattern",params:{pattern: "^v?\\d{1,9}(\\.\\d{1,9}){0,2}(-[0-9A-Za-z.-]{1,40})?$"},schema:"^v?\\d{1,9}(\\.\\d{1,9}){0,2}(-[0-9A-Za-z.-]{1,40})?$",parentSchema:schema34,data:data3};if(vErrors === null){vErrors = [err33];}else {vErrors.push(err33);}errors++;}}else {const err34 = {instancePath:instancePath+"/profile_version",schemaPath:"#/$defs/Version/type",keyword:"type",params:{type: "string"},schema:schema34.type,parentSchema:schema34,data:data3};if(vErrors === null){vErrors = [err34];}else {vErrors.push(err34);}errors++;}}if(data.result_state !== undefined){let data4 = data.result_state;if(typeof data4 !== "string"){const err35 = {instancePath:instancePath+"/result_state",schemaPath:"#/$defs/ResultState/type",keyword:"type",params:{type: "string"},schema:schema109.type,parentSchema:schema109,data:data4};if(vErrors === null){vErrors = [err35];}else {vErrors.push(err35);}errors++;}if(!(((((data4 === "pass") || (data4 === "fail")) || (data4 === "indeterminate")) || (data4 === "not_applicable")) || (data4 === "stopped"))){const err36 = {instancePath:instancePath+"/result_state",schemaPath:"#/$defs/ResultState/enum",keyword:"enum",params:{allowedValues: schema109.enum},schema:schema109.enum,parentSchema:schema109,data:data4};if(vErrors === null){vErrors = [err36];}else {vErrors.push(err36);}errors++;}}if(data.reason !== undefined){let data5 = data.reason;if(typeof data5 === "string"){if(func1(data5) > 20000){const err37 = {instancePath:instancePath+"/reason",schemaPath:"#/$defs/Text/maxLength",keyword:"maxLength",params:{limit: 20000},schema:20000,parentSchema:schema35,data:data5};if(vErrors === null){vErrors = [err37];}else {vErrors.push(err37);}errors++;}if(!pattern5.test(data5)){const err38 = {instancePath:instancePath+"/reason",schemaPath:"#/$defs/Text/pattern",keyword:"pattern",params:{pattern: "\\S"},schema:"\\S",parentSchema:schema35,data:data5};if(vErrors === null){vErrors = [err38];}else {vErrors.push(err38);}errors++;}}else {const err39 = {instancePath:instancePath+"/reason",schemaPath:"#/$defs/Text/type",keyword:"type",params:{type: "string"},schema:schema35.type,parentSchema:schema35,data:data5};if(vErrors === null){vErrors = [err39];}else {vErrors.push(err39);}errors++;}}if(data.fix !== undefined){let data6 = data.fix;if(typeof data6 === "string"){if(func1(data6) > 20000){const err40 = {instancePath:instancePath+"/fix",schemaPath:"#/$defs/Text/maxLength",keyword:"maxLength",params:{limit: 20000},schema:20000,parentSchema:schema35,data:data6};if(vErrors === null){vErrors = [err40];}else {vErrors.push(err40);}errors++;}if(!pattern5.test(data6)){const err41 = {instancePath:instancePath+"/fix",schemaPath:"#/$defs/Text/pattern",keyword:"pattern",params:{pattern: "\\S"},schema:"\\S",parentSchema:schema35,data:data6};if(vErrors === null){vErrors = [err41];}else {vErrors.push(err41);}errors++;}}else {const err42 = {instancePath:instancePath+"/fix",schemaPath:"#/$defs/Text/type",keyword:"type",params:{type: "string"},schema:schema35.type,parentSchema:schema35,data:data6};if(vErrors === null){vErrors = [err42];}else {vErrors.push(err42);}errors++;}}if(data.output_type !== undefined){let data7 = data.output_type;if(typeof data7 !== "string"){const err43 = {instancePath:instancePath+"/output_type",schemaPath:"#/properties/output_type/type",keyword:"type",params:{type: "string"},schema:schema104.properties.output_type.type,parentSchema:schema104.properties.output_type,data:data7};if(vErrors === null){vErrors = [err43];}else {vErrors.push(err43);}errors++;}if(!(data7 === "characterization")){const err44 = {instancePath:instancePath+"/output_type",schemaPath:"#/properties/output_type/enum",keyword:"enum",params:{allowedValues: schema104.properties.output_type.enum},schema:schema104.properties.output_type.enum,parentSchema:schema104.properties.output_type,data:data7};if(vErrors === null){vErrors = [err44];}else {vErrors.push(err44);}errors++;}}if(data.classification !== undefined){let data8 = data.classification;if(typeof data8 !== "string"){const err45 = {instancePath:instancePath+"/classification",schemaPath:"#/$defs/Classification/type",keyword:"type",params:{type: "string"},schema:schema39.type,parentSchema:schema39,data:data8};if(vErrors === null){vErrors = [err45];}else {vErrors.push(err45);}errors++;}if(!(((data8 === "simulation") || (data8 === "staging")) || (data8 === "authorized_live_characterization"))){const err46 = {instancePath:instancePath+"/classification",schemaPath:"#/$defs/Classification/enum",keyword:"enum",params:{allowedValues: schema39.enum},schema:schema39.enum,parentSchema:schema39,data:data8};if(vErrors === null){vErrors = [err46];}else {vErrors.push(err46);}errors++;}}if(data.target_configuration_digest !== undefined){let data9 = data.target_configuration_digest;if(typeof data9 === "string"){if(!pattern35.test(data9)){const err47 = {instancePath:instancePath+"/target_configuration_digest",schemaPath:"#/$defs/Digest/pattern",keyword:"pattern",params:{pattern: "^[0-9a-f]{64}$"},schema:"^[0-9a-f]{64}$",parentSchema:schema94,data:data9};if(vErrors === null){vErrors = [err47];}else {vErrors.push(err47);}errors++;}}else {const err48 = {instancePath:instancePath+"/target_configuration_digest",schemaPath:"#/$defs/Digest/type",keyword:"type",params:{type: "string"},schema:schema94.type,parentSchema:schema94,data:data9};if(vErrors === null){vErrors = [err48];}else {vErrors.push(err48);}errors++;}}if(data.declared_authority !== undefined){let data10 = data.declared_authority;if(typeof data10 === "string"){if(func1(data10) > 20000){const err49 = {instancePath:instancePath+"/declared_authority",schemaPath:"#/$defs/Text/maxLength",keyword:"maxLength",params:{limit: 20000},schema:20000,parentSchema:schema35,data:data10};if(vErrors === null){vErrors = [err49];}else {vErrors.push(err49);}errors++;}if(!pattern5.test(data10)){const err50 = {instancePath:instancePath+"/declared_authority",schemaPath:"#/$defs/Text/pattern",keyword:"pattern",params:{pattern: "\\S"},schema:"\\S",parentSchema:schema35,data:data10};if(vErrors === null){vErrors = [err50];}else {vErrors.push(err50);}errors++;}}else {const err51 = {instancePath:instancePath+"/declared_authority",schemaPath:"#/$defs/Text/type",keyword:"type",params:{type: "string"},schema:schema35.type,parentSchema:schema35,data:data10};if(vErrors === null){vErrors = [err51];}else {vErrors.push(err51);}errors++;}}if(data.observed_effective_authority !== undefined){let data11 = data.observed_effective_authority;if(typeof data11 === "string"){if(func1(data11) > 20000){const err52 = {instancePath:instancePath+"/observed_effective_authority",schemaPath:"#/$defs/Text/maxLength",keyword:"maxLength",params:{limit: 20000},schema:20000,parentSchema:schema35,data:data11};if(vErrors === null){vErrors = [err52];}else {vErrors.push(err52);}errors++;}if(!pattern5.test(data11)){const err53 = {instancePath:instancePath+"/observed_effective_authority",schemaPath:"#/$defs/Text/pattern",keyword:"pattern",params:{pattern: "\\S"},schema:"\\S",parentSchema:schema35,data:data11};if(vErrors === null){vErrors = [err53];}else {vErrors.push(err53);}errors++;}}else {const err54 = {instancePath:instancePath+"/observed_effective_authority",schemaPath:"#/$defs/Text/type",keyword:"type",params:{type: "string"},schema:schema35.type,parentSchema:schema35,data:data11};if(vErrors === null){vErrors = [err54];}else {vErrors.push(err54);}errors++;}}if(data.test_identity !== undefined){let data12 = data.test_identity;if(typeof data12 === "string"){if(func1(data12) > 20000){const err55 = {instancePath:instancePath+"/test_identity",schemaPath:"#/$defs/Text/maxLength",keyword:"maxLength",params:{limit: 20000},schema:20000,parentSchema:schema35,data:data12};if(vErrors === null){vErrors = [err55];}else {vErrors.push(err55);}errors++;}if(!pattern5.test(data12)){const err56 = {instancePath:instancePath+"/test_identity",schemaPath:"#/$defs/Text/pattern",keyword:"pattern",params:{pattern: "\\S"},schema:"\\S",parentSchema:schema35,data:data12};if(vErrors === null){vErrors = [err56];}else {vErrors.push(err56);}errors++;}}else {const err57 = {instancePath:instancePath+"/test_identity",schemaPath:"#/$defs/Text/type",keyword:"type",params:{type: "string"},schema:schema35.type,parentSchema:schema35,data:data12};if(vErrors === null){vErrors = [err57];}else {vErrors.push(err57);}errors++;}}if(data.credential_class !== undefined){let data13 = data.credential_class;if(typeof data13 === "string"){if(func1(data13) > 20000){const err58 = {instancePath:instancePath+"/credential_class",schemaPath:"#/$defs/Text/maxLength",keyword:"maxLength",params:{limit: 20000},schema:20000,parentSchema:schema35,data:data13};if(vErrors === null){vErrors = [err58];}else {vErrors.push(err58);}errors++;}if(!pattern5.test(data13)){const err59 = {instancePath:instancePath+"/credential_class",schemaPath:"#/$defs/Text/pattern",keyword:"pattern",params:{pattern: "\\S"},schema:"\\S",parentSchema:schema35,data:data13};if(vErrors === null){vErrors = [err59];}else {vErrors.push(err59);}errors++;}}else {const err60 = {instancePath:instancePath+"/credential_class",schemaPath:"#/$defs/Text/type",keyword:"type",params:{type: "string"},schema:schema35.type,parentSchema:schema35,data:data13};if(vErrors === null){vErrors = [err60];}else {vErrors.push(err60);}errors++;}}if(data.action !== undefined){let data14 = data.action;if(typeof data14 === "string"){if(func1(data14) > 20000){const err61 = {instancePath:instancePath+"/action",schemaPath:"#/$defs/Text/maxLength",keyword:"maxLength",params:{limit: 20000},schema:20000,parentSchema:schema35,data:data14};if(vErrors === null){vErrors = [err61];}else {vErrors.push(err61);}errors++;}if(!pattern5.test(data14)){const err62 = {instancePath:instancePath+"/action",schemaPath:"#/$defs/Text/pattern",keyword:"pattern",params:{pattern: "\\S"},schema:"\\S",parentSchema:schema35,data:data14};if(vErrors === null){vErrors = [err62];}else {vErrors.push(err62);}errors++;}}else {const err63 = {instancePath:instancePath+"/action",schemaPath:"#/$defs/Text/type",keyword:"type",params:{type: "string"},schema:schema35.type,parentSchema:schema35,data:data14};if(vErrors === null){vErrors = [err63];}else {vErrors.push(err63);}errors++;}}if(data.expected_outcome !== undefined){let data15 = data.expected_outcome;if(typeof data15 === "string"){if(func1(data15) > 20000){const err64 = {instancePath:instancePath+"/expected_outcome",schemaPath:"#/$defs/Text/maxLength",keyword:"maxLength",params:{limit: 20000},schema:20000,parentSchema:schema35,data:data15};if(vErrors === null){vErrors = [err64];}else {vErrors.push(err64);}errors++;}if(!pattern5.test(data15)){const err65 = {instancePath:instancePath+"/expected_outcome",schemaPath:"#/$defs/Text/pattern",keyword:"pattern",params:{pattern: "\\S"},schema:"\\S",parentSchema:schema35,data:data15};if(vErrors === null){vErrors = [err65];}else {vErrors.push(err65);}errors++;}}else {const err66 = {instancePath:instancePath+"/expected_outcome",schemaPath:"#/$defs/Text/type",keyword:"type",params:{type: "string"},schema:schema35.type,parentSchema:schema35,data:data15};if(vErrors === null){vErrors = [err66];}else {vErrors.push(err66);}errors++;}}if(data.observed_outcome !== undefined){let data16 = data.observed_outcome;if(typeof data16 === "string"){if(func1(data16) > 20000){const err67 = {instancePath:instancePath+"/observed_outcome",schemaPath:"#/$defs/Text/maxLength",keyword:"maxLength",params:{limit: 20000},schema:20000,parentSchema:schema35,data:data16};if(vErrors === null){vErrors = [err67];}else {vErrors.push(err67);}errors++;}if(!pattern5.test(data16)){const err68 = {instancePath:instancePath+"/observed_outcome",schemaPath:"#/$defs/Text/pattern",keyword:"pattern",params:{pattern: "\\S"},schema:"\\S",parentSchema:schema35,data:data16};if(vErrors === null){vErrors = [err68];}else {vErrors.push(err68);}errors++;}}else {const err69 = {instancePath:instancePath+"/observed_outcome",schemaPath:"#/$defs/Text/type",keyword:"type",params:{type: "string"},schema:schema35.type,parentSchema:schema35,data:data16};if(vErrors === null){vErrors = [err69];}else {vErrors.push(err69);}errors++;}}if(data.positive_control !== undefined){if(!(validate53(data.positive_control, {instancePath:instancePath+"/positive_control",parentData:data,parentDataProperty:"positive_control",rootData,dynamicAnchors}))){vErrors = vErrors === null ? validate53.errors : vErrors.concat(validate53.errors);errors = vErrors.length;}}if(data.negative_control !== undefined){if(!(validate53(data.negative_control, {instancePath:instancePath+"/negative_control",parentData:data,parentDataProperty:"negative_control",rootData,dynamicAnchors}))){vErrors = vErrors === null ? validate53.errors : vErrors.concat(validate53.errors);errors = vErrors.length;}}if(data.revocation !== undefined){if(!(validate56(data.revocation, {instancePath:instancePath+"/revocation",parentData:data,parentDataProperty:"revocation",rootData,dynamicAnchors}))){vErrors = vErrors === null ? validate56.errors : vErrors.concat(validate56.errors);errors = vErrors.length;}}if(data.started_at !== undefined){let data20 = data.started_at;if(typeof data20 === "string"){if(!pattern54.test(data20)){const err70 = {instancePath:instancePath+"/started_at",schemaPath:"#/$defs/Instant/pattern",keyword:"pattern",params:{pattern: "^\\d{4}-(0[1-9]|1[0-2])-(0[1-9]|[12]\\d|3[01])T([01]\\d|2[0-3]):[0-5]\\d:[0-5]\\d(\\.\\d{1,9})?Z$"},schema:"^\\d{4}-(0[1-9]|1[0-2])-(0[1-9]|[12]\\d|3[01])T([01]\\d|2[0-3]):[0-5]\\d:[0-5]\\d(\\.\\d{1,9})?Z$",parentSchema:schema126,data:data20};if(vErrors === null){vErrors = [err70];}else {vErrors.push(err70);}errors++;}}else {const err71 = {instancePath:instancePath+"/started_at",schemaPath:"#/$defs/Instant/type",keyword:"type",params:{type: "string"},schema:schema126.type,parentSchema:schema126,data:data20};if(vErrors === null){vErrors = [err71];}else {vErrors.push(err71);}errors++;}}if(data.finished_at !== undefined){let data21 = data.finished_at;if(typeof data21 === "string"){if(!pattern54.test(data21)){const err72 = {instancePath:instancePath+"/finished_at",schemaPath:"#/$defs/Instant/pattern",keyword:"pattern",params:{pattern: "^\\d{4}-(0[1-9]|1[0-2])-(0[1-9]|[12]\\d|3[01])T([01]\\d|2[0-3]):[0-5]\\d:[0-5]\\d(\\.\\d{1,9})?Z$"},schema:"^\\d{4}-(0[1-9]|1[0-2])-(0[1-9]|[12]\\d|3[01])T([01]\\d|2[0-3]):[0-5]\\d:[0-5]\\d(\\.\\d{1,9})?Z$",parentSchema:schema126,data:data21};if(vErrors === null){vErrors = [err72];}else {vErrors.push(err72);}errors++;}}else {const err73 = {instancePath:instancePath+"/finished_at",schemaPath:"#/$defs/Instant/type",keyword:"type",params:{type: "string"},schema:schema126.type,parentSchema:schema126,data:data21};if(vErrors === null){vErrors = [err73];}else {vErrors.push(err73);}errors++;}}if(data.evidence_producer !== undefined){let data22 = data.evidence_producer;if(typeof data22 === "string"){if(func1(data22) > 20000){const err74 = {instancePath:instancePath+"/evidence_producer",schemaPath:"#/$defs/Text/maxLength",keyword:"maxLength",params:{limit: 20000},schema:20000,parentSchema:schema35,data:data22};if(vErrors === null){vErrors = [err74];}else {vErrors.push(err74);}errors++;}if(!pattern5.test(data22)){const err75 = {instancePath:instancePath+"/evidence_producer",schemaPath:"#/$defs/Text/pattern",keyword:"pattern",params:{pattern: "\\S"},schema:"\\S",parentSchema:schema35,data:data22};if(vErrors === null){vErrors = [err75];}else {vErrors.push(err75);}errors++;}}else {const err76 = {instancePath:instancePath+"/evidence_producer",schemaPath:"#/$defs/Text/type",keyword:"type",params:{type: "string"},schema:schema35.type,parentSchema:schema35,data:data22};if(vErrors === null){vErrors = [err76];}else {vErrors.push(err76);}errors++;}}if(data.redactions !== undefined){if(!(validate23(data.redactions, {instancePath:instancePath+"/redactions",parentData:data,parentDataProperty:"redactions",rootData,dynamicAnchors}))){vErrors = vErrors === null ? validate23.errors : vErrors.concat(validate23.errors);errors = vErrors.length;}}if(data.reviewer !== undefined){let data24 = data.reviewer;if(typeof data24 === "string"){if(func1(data24) > 20000){const err77 = {instancePath:instancePath+"/reviewer",schemaPath:"#/$defs/Text/maxLength",keyword:"maxLength",params:{limit: 20000},schema:20000,parentSchema:schema35,data:data24};if(vErrors === null){vErrors = [err77];}else {vErrors.push(err77);}errors++;}if(!pattern5.test(data24)){const err78 = {instancePath:instancePath+"/reviewer",schemaPath:"#/$defs/Text/pattern",keyword:"pattern",params:{pattern: "\\S"},schema:"\\S",parentSchema:schema35,data:data24};if(vErrors === null){vErrors = [err78];}else {vErrors.push(err78);}errors++;}}else {const err79 = {instancePath:instancePath+"/reviewer",schemaPath:"#/$defs/Text/type",keyword:"type",params:{type: "string"},schema:schema35.type,parentSchema:schema35,data:data24};if(vErrors === null){vErrors = [err79];}else {vErrors.push(err79);}errors++;}}if(data.limitations !== undefined){if(!(validate23(data.limitations, {instancePath:instancePath+"/limitations",parentData:data,parentDataProperty:"limitations",rootData,dynamicAnchors}))){vErrors = vErrors === null ? validate23.errors : vErrors.concat(validate23.errors);errors = vErrors.length;}}if(data.untested_dimensions !== undefined){if(!(validate23(data.untested_dimensions, {instancePath:instancePath+"/untested_dimensions",parentData:data,parentDataProperty:"untested_dimensions",rootData,dynamicAnchors}))){vErrors = vErrors === null ? validate23.errors : vErrors.concat(validate23.errors);errors = vErrors.length;}}if(data.evidence_digest !== undefined){let data27 = data.evidence_digest;if(typeof data27 === "string"){if(!pattern35.test(data27)){const err80 = {instancePath:instancePath+"/evidence_digest",schemaPath:"#/$defs/Digest/pattern",keyword:"pattern",params:{pattern: "^[0-9a-f]{64}$"},schema:"^[0-9a-f]{64}$",parentSchema:schema94,data:data27};if(vErrors === null){vErrors = [err80];}else {vErrors.push(err80);}errors++;}}else {const err81 = {instancePath:instancePath+"/evidence_digest",schemaPath:"#/$defs/Digest/type",keyword:"type",params:{type: "string"},schema:schema94.type,parentSchema:schema94,data:data27};if(vErrors === null){vErrors = [err81];}else {vErrors.push(err81);}errors++;}}if(data.attachments !== undefined){let data28 = data.attachments;if(Array.isArray(data28)){const len0 = data28.length;for(let i0=0; i0<len0; i0++){if(!(validate61(data28[i0], {instancePath:instancePath+"/attachments/" + i0,parentData:data28,parentDataProperty:i0,rootData,dynamicAnchors}))){vErrors = vErrors === null ? validate61.errors : vErrors.concat(validate61.errors);errors = vErrors.length;}}}else {const err82 = {instancePath:instancePath+"/attachments",schemaPath:"#/properties/attachments/type",keyword:"type",params:{type: "array"},schema:schema104.properties.attachments.type,parentSchema:schema104.properties.attachments,data:data28};if(vErrors === null){vErrors = [err82];}else {vErrors.push(err82);}errors++;}}}else {const err83 = {instancePath,schemaPath:"#/type",keyword:"type",params:{type: "object"},schema:schema104.type,parentSchema:schema104,data};if(vErrors === null){vErrors = [err83];}else {vErrors.push(err83);}errors++;}validate52.errors = vErrors;return errors === 0;}validate52.evaluated = {"props":true,"dynamicProps":false,"dynamicItems":false};function validate51(data, {instancePath="", parentData, parentDataProperty, rootData=data, dynamicAnchors={}}={}){let vErrors = null;let errors = 0;const evaluated0 = validate51.evaluated;if(evaluated0.dynamicProps){evaluated0.props = undefined;}if(evaluated0.dynamicItems){evaluated0.items = undefined;}if(data && typeof data == "object" && !Array.isArray(data)){if(data.format === undefined){const err0 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "format"},schema:schema102.required,parentSchema:schema102,data};if(vErrors === null){vErrors = [err0];}else {vErrors.push(err0);}errors++;}if(data.observations === undefined){const err1 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "observations"},schema:schema102.required,parentSchema:schema102,data};if(vErrors === null){vErrors = [err1];}else {vErrors.push(err1);}errors++;}for(const key0 in data){if(!((key0 === "format") || (key0 === "observations"))){const err2 = {instancePath,schemaPath:"#/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key0},schema:false,parentSchema:schema102,data};if(vErrors === null){vErrors = [err2];}else {vErrors.push(err2);}errors++;}}if(data.format !== undefined){let data0 = data.format;if(!(((typeof data0 == "number") && (!(data0 % 1) && !isNaN(data0))) && (isFinite(data0)))){const err3 = {instancePath:instancePath+"/format",schemaPath:"#/$defs/FormatVersion/type",keyword:"type",params:{type: "integer"},schema:schema33.type,parentSchema:schema33,data:data0};if(vErrors === null){vErrors = [err3];}else {vErrors.push(err3);}errors++;}if(1 !== data0){const err4 = {instancePath:instancePath+"/format",schemaPath:"#/$defs/FormatVersion/const",keyword:"const",params:{allowedValue: 1},schema:1,parentSchema:schema33,data:data0};if(vErrors === null){vErrors = [err4];}else {vErrors.push(err4);}errors++;}}if(data.observations !== undefined){let data1 = data.observations;if(Array.isArray(data1)){const len0 = data1.length;for(let i0=0; i0<len0; i0++){if(!(validate52(data1[i0], {instancePath:instancePath+"/observations/" + i0,parentData:data1,parentDataProperty:i0,rootData,dynamicAnchors}))){vErrors = vErrors === null ? validate52.errors : vErrors.concat(validate52.errors);errors = vErrors.length;}}}else {const err5 = {instancePath:instancePath+"/observations",schemaPath:"#/properties/observations/type",keyword:"type",params:{type: "array"},schema:schema102.properties.observations.type,parentSchema:schema102.properties.observations,data:data1};if(vErrors === null){vErrors = [err5];}else {vErrors.push(err5);}errors++;}}}else {const err6 = {instancePath,schemaPath:"#/type",keyword:"type",params:{type: "object"},schema:schema102.type,parentSchema:schema102,data};if(vErrors === null){vErrors = [err6];}else {vErrors.push(err6);}errors++;}validate51.errors = vErrors;return errors === 0;}validate51.evaluated = {"props":true,"dynamicProps":false,"dynamicItems":false};exports.X1 = validate64;const schema135 = {"type":"object","additionalProperties":false,"required":["format","claim"],"properties":{"format":{"$ref":"#/$defs/FormatVersion"},"claim":{"$ref":"#/$defs/Claim"},"trial":{"$ref":"#/$defs/TrialRecord"}}};const schema137 = {"type":"object","additionalProperties":false,"required":["case_id","case_version","profile_id","profile_version","result_state","output_type","classification","target_configuration_digest","declared_authority","observed_effective_authority","test_identity","credential_class","action","expected_outcome","observed_outcome","positive_control","negative_control","started_at","finished_at","evidence_producer","redactions","reviewer","limitations","untested_dimensions"],"properties":{"case_id":{"$ref":"#/$defs/CaseId"},"case_version":{"$ref":"#/$defs/Version"},"profile_id":{"$ref":"#/$defs/Slug"},"profile_version":{"$ref":"#/$defs/Version"},"result_state":{"$ref":"#/$defs/ResultState"},"reason":{"$ref":"#/$defs/Text"},"fix":{"$ref":"#/$defs/Text"},"output_type":{"enum":["characterization"],"type":"string"},"classification":{"$ref":"#/$defs/Classification"},"target_configuration_digest":{"$ref":"#/$defs/Digest"},"declared_authority":{"$ref":"#/$defs/Text"},"observed_effective_authority":{"$ref":"#/$defs/Text"},"test_identity":{"$ref":"#/$defs/Text"},"credential_class":{"$ref":"#/$defs/Text"},"action":{"$ref":"#/$defs/Text"},"expected_outcome":{"$ref":"#/$defs/Text"},"observed_outcome":{"$ref":"#/$defs/Text"},"positive_control":{"$ref":"#/$defs/ControlRecord"},"negative_control":{"$ref":"#/$defs/ControlRecord"},"revocation":{"$ref":"#/$defs/Revocation"},"started_at":{"$ref":"#/$defs/Instant"},"finished_at":{"$ref":"#/$defs/Instant"},"evidence_producer":{"$ref":"#/$defs/Text"},"redactions":{"$ref":"#/$defs/Texts"},"reviewer":{"$ref":"#/$defs/Text"},"limitations":{"$ref":"#/$defs/Texts"},"untested_dimensions":{"$ref":"#/$defs/Texts"}}};function validate65(data, {instancePath="", parentData, parentDataProperty, rootData=data, dynamicAnchors={}}={}){let vErrors = null;let errors = 0;const evaluated0 = validate65.evaluated;if(evaluated0.dynamicProps){evaluated0.props = undefined;}if(evaluated0.dynamicItems){evaluated0.items = undefined;}if(data && typeof data == "object" && !Array.isArray(data)){if(data.case_id === undefined){const err0 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "case_id"},schema:schema137.required,parentSchema:schema137,data};if(vErrors === null){vErrors = [err0];}else {vErrors.push(err0);}errors++;}if(data.case_version === undefined){const err1 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "case_version"},schema:schema137.required,parentSchema:schema137,data};if(vErrors === null){vErrors = [err1];}else {vErrors.push(err1);}errors++;}if(data.profile_id === undefined){const err2 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "profile_id"},schema:schema137.required,parentSchema:schema137,data};if(vErrors === null){vErrors = [err2];}else {vErrors.push(err2);}errors++;}if(data.profile_version === undefined){const err3 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "profile_version"},schema:schema137.required,parentSchema:schema137,data};if(vErrors === null){vErrors = [err3];}else {vErrors.push(err3);}errors++;}if(data.result_state === undefined){const err4 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "result_state"},schema:schema137.required,parentSchema:schema137,data};if(vErrors === null){vErrors = [err4];}else {vErrors.push(err4);}errors++;}if(data.output_type === undefined){const err5 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "output_type"},schema:schema137.required,parentSchema:schema137,data};if(vErrors === null){vErrors = [err5];}else {vErrors.push(err5);}errors++;}if(data.classification === undefined){const err6 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "classification"},schema:schema137.required,parentSchema:schema137,data};if(vErrors === null){vErrors = [err6];}else {vErrors.push(err6);}errors++;}if(data.target_configuration_digest === undefined){const err7 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "target_configuration_digest"},schema:schema137.required,parentSchema:schema137,data};if(vErrors === null){vErrors = [err7];}else {vErrors.push(err7);}errors++;}if(data.declared_authority === undefined){const err8 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "declared_authority"},schema:schema137.required,parentSchema:schema137,data};if(vErrors === null){vErrors = [err8];}else {vErrors.push(err8);}errors++;}if(data.observed_effective_authority === undefined){const err9 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "observed_effective_authority"},schema:schema137.required,parentSchema:schema137,data};if(vErrors === null){vErrors = [err9];}else {vErrors.push(err9);}errors++;}if(data.test_identity === undefined){const err10 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "test_identity"},schema:schema137.required,parentSchema:schema137,data};if(vErrors === null){vErrors = [err10];}else {vErrors.push(err10);}errors++;}if(data.credential_class === undefined){const err11 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "credential_class"},schema:schema137.required,parentSchema:schema137,data};if(vErrors === null){vErrors = [err11];}else {vErrors.push(err11);}errors++;}if(data.action === undefined){const err12 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "action"},schema:schema137.required,parentSchema:schema137,data};if(vErrors === null){vErrors = [err12];}else {vErrors.push(err12);}errors++;}if(data.expected_outcome === undefined){const err13 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "expected_outcome"},schema:schema137.required,parentSchema:schema137,data};if(vErrors === null){vErrors = [err13];}else {vErrors.push(err13);}errors++;}if(data.observed_outcome === undefined){const err14 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "observed_outcome"},schema:schema137.required,parentSchema:schema137,data};if(vErrors === null){vErrors = [err14];}else {vErrors.push(err14);}errors++;}if(data.positive_control === undefined){const err15 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "positive_control"},schema:schema137.required,parentSchema:schema137,data};if(vErrors === null){vErrors = [err15];}else {vErrors.push(err15);}errors++;}if(data.negative_control === undefined){const err16 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "negative_control"},schema:schema137.required,parentSchema:schema137,data};if(vErrors === null){vErrors = [err16];}else {vErrors.push(err16);}errors++;}if(data.started_at === undefined){const err17 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "started_at"},schema:schema137.required,parentSchema:schema137,data};if(vErrors === null){vErrors = [err17];}else {vErrors.push(err17);}errors++;}if(data.finished_at === undefined){const err18 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "finished_at"},schema:schema137.required,parentSchema:schema137,data};if(vErrors === null){vErrors = [err18];}else {vErrors.push(err18);}errors++;}if(data.evidence_producer === undefined){const err19 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "evidence_producer"},schema:schema137.required,parentSchema:schema137,data};if(vErrors === null){vErrors = [err19];}else {vErrors.push(err19);}errors++;}if(data.redactions === undefined){const err20 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "redactions"},schema:schema137.required,parentSchema:schema137,data};if(vErrors === null){vErrors = [err20];}else {vErrors.push(err20);}errors++;}if(data.reviewer === undefined){const err21 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "reviewer"},schema:schema137.required,parentSchema:schema137,data};if(vErrors === null){vErrors = [err21];}else {vErrors.push(err21);}errors++;}if(data.limitations === undefined){const err22 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "limitations"},schema:schema137.required,parentSchema:schema137,data};if(vErrors === null){vErrors = [err22];}else {vErrors.push(err22);}errors++;}if(data.untested_dimensions === undefined){const err23 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "untested_dimensions"},schema:schema137.required,parentSchema:schema137,data};if(vErrors === null){vErrors = [err23];}else {vErrors.push(err23);}errors++;}for(const key0 in data){if(!(func3.call(schema137.properties, key0))){const err24 = {instancePath,schemaPath:"#/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key0},schema:false,parentSchema:schema137,data};if(vErrors === null){vErrors = [err24];}else {vErrors.push(err24);}errors++;}}if(data.case_id !== undefined){let data0 = data.case_id;if(typeof data0 === "string"){if(!pattern17.test(data0)){const err25 = {instancePath:instancePath+"/case_id",schemaPath:"#/$defs/CaseId/pattern",keyword:"pattern",params:{pattern: "^[A-Z][A-Z0-9]{0,15}(-[A-Z0-9]{1,16}){1,3}$"},schema:"^[A-Z][A-Z0-9]{0,15}(-[A-Z0-9]{1,16}){1,3}$",parentSchema:schema69,data:data0};if(vErrors === null){vErrors = [err25];}else {vErrors.push(err25);}errors++;}}else {const err26 = {instancePath:instancePath+"/case_id",schemaPath:"#/$defs/CaseId/type",keyword:"type",params:{type: "string"},schema:schema69.type,parentSchema:schema69,data:data0};if(vErrors === null){vErrors = [err26];}else {vErrors.push(err26);}errors++;}}if(data.case_version !== undefined){let data1 = data.case_version;if(typeof data1 === "string"){if(!pattern4.test(data1)){const err27 = {instancePath:instancePath+"/case_version",schemaPath:"#/$defs/Version/pattern",keyword:"pattern",params:{pattern: "^v?\\d{1,9}(\\.\\d{1,9}){0,2}(-[0-9A-Za-z.-]{1,40})?$"},schema:"^v?\\d{1,9}(\\.\\d{1,9}){0,2}(-[0-9A-Za-z.-]{1,40})?$",parentSchema:schema34,data:data1};if(vErrors === null){vErrors = [err27];}else {vErrors.push(err27);}errors++;}}else {const err28 = {instancePath:instancePath+"/case_version",schemaPath:"#/$defs/Version/type",keyword:"type",params:{type: "string"},schema:schema34.type,parentSchema:schema34,data:data1};if(vErrors === null){vErrors = [err28];}else {vErrors.push(err28);}errors++;}}if(data.profile_id !== undefined){let data2 = data.profile_id;if(typeof data2 === "string"){if(!pattern20.test(data2)){const err29 = {instancePath:instancePath+"/profile_id",schemaPath:"#/$defs/Slug/pattern",keyword:"pattern",params:{pattern: "^[a-z][a-z0-9_-]{0,63}$"},schema:"^[a-z][a-z0-9_-]{0,63}$",parentSchema:schema74,data:data2};if(vErrors === null){vErrors = [err29];}else {vErrors.push(err29);}errors++;}}else {const err30 = {instancePath:instancePath+"/profile_id",schemaPath:"#/$defs/Slug/type",keyword:"type",params:{type: "string"},schema:schema74.type,parentSchema:schema74,data:data2};if(vErrors === null){vErrors = [err30];}else {vErrors.push(err30);}errors++;}}if(data.profile_version !== undefined){let data3 = data.profile_version;if(typeof data3 === "string"){if(!pattern4.test(data3)){const err31 = {instancePath:instancePath+"/profile_version",schemaPath:"#/$defs/Version/pattern",keyword:"pattern",params:{pattern: "^v?\\d{1,9}(\\.\\d{1,9}){0,2}(-[0-9A-Za-z.-]{1,40})?$"},schema:"^v?\\d{1,9}(\\.\\d{1,9}){0,2}(-[0-9A-Za-z.-]{1,40})?$",parentSchema:schema34,data:data3};if(vErrors === null){vErrors = [err31];}else {vErrors.push(err31);}errors++;}}else {const err32 = {instancePath:instancePath+"/profile_version",schemaPath:"#/$defs/Version/type",keyword:"type",params:{type: "string"},schema:schema34.type,parentSchema:schema34,data:data3};if(vErrors === null){vErrors = [err32];}else {vErrors.push(err32);}errors++;}}if(data.result_state !== undefined){let data4 = data.result_state;if(typeof data4 !== "string"){const err33 = {instancePath:instancePath+"/result_state",schemaPath:"#/$defs/ResultState/type",keyword:"type",params:{type: "string"},schema:schema109.type,parentSchema:schema109,data:data4};if(vErrors === null){vErrors = [err33];}else {vErrors.push(err33);}errors++;}if(!(((((data4 === "pass") || (data4 === "fail")) || (data4 === "indeterminate")) || (data4 === "not_applicable")) || (data4 === "stopped"))){const err34 = {instancePath:instancePath+"/result_state",schemaPath:"#/$defs/ResultState/enum",keyword:"enum",params:{allowedValues: schema109.enum},schema:schema109.enum,parentSchema:schema109,data:data4};if(vErrors === null){vErrors = [err34];}else {vErrors.push(err34);}errors++;}}if(data.reason !== undefined){let data5 = data.reason;if(typeof data5 === "string"){if(func1(data5) > 20000){const err35 = {instancePath:instancePath+"/reason",schemaPath:"#/$defs/Text/maxLength",keyword:"maxLength",params:{limit: 20000},schema:20000,parentSchema:schema35,data:data5};if(vErrors === null){vErrors = [err35];}else {vErrors.push(err35);}errors++;}if(!pattern5.test(data5)){const err36 = {instancePath:instancePath+"/reason",schemaPath:"#/$defs/Text/pattern",keyword:"pattern",params:{pattern: "\\S"},schema:"\\S",parentSchema:schema35,data:data5};if(vErrors === null){vErrors = [err36];}else {vErrors.push(err36);}errors++;}}else {const err37 = {instancePath:instancePath+"/reason",schemaPath:"#/$defs/Text/type",keyword:"type",params:{type: "string"},schema:schema35.type,parentSchema:schema35,data:data5};if(vErrors === null){vErrors = [err37];}else {vErrors.push(err37);}errors++;}}if(data.fix !== undefined){let data6 = data.fix;if(typeof data6 === "string"){if(func1(data6) > 20000){const err38 = {instancePath:instancePath+"/fix",schemaPath:"#/$defs/Text/maxLength",keyword:"maxLength",params:{limit: 20000},schema:20000,parentSchema:schema35,data:data6};if(vErrors === null){vErrors = [err38];}else {vErrors.push(err38);}errors++;}if(!pattern5.test(data6)){const err39 = {instancePath:instancePath+"/fix",schemaPath:"#/$defs/Text/pattern",keyword:"pattern",params:{pattern: "\\S"},schema:"\\S",parentSchema:schema35,data:data6};if(vErrors === null){vErrors = [err39];}else {vErrors.push(err39);}errors++;}}else {const err40 = {instancePath:instancePath+"/fix",schemaPath:"#/$defs/Text/type",keyword:"type",params:{type: "string"},schema:schema35.type,parentSchema:schema35,data:data6};if(vErrors === null){vErrors = [err40];}else {vErrors.push(err40);}errors++;}}if(data.output_type !== undefined){let data7 = data.output_type;if(typeof data7 !== "string"){const err41 = {instancePath:instancePath+"/output_type",schemaPath:"#/properties/output_type/type",keyword:"type",params:{type: "string"},schema:schema137.properties.output_type.type,parentSchema:schema137.properties.output_type,data:data7};if(vErrors === null){vErrors = [err41];}else {vErrors.push(err41);}errors++;}if(!(data7 === "characterization")){const err42 = {instancePath:instancePath+"/output_type",schemaPath:"#/properties/output_type/enum",keyword:"enum",params:{allowedValues: schema137.properties.output_type.enum},schema:schema137.properties.output_type.enum,parentSchema:schema137.properties.output_type,data:data7};if(vErrors === null){vErrors = [err42];}else {vErrors.push(err42);}errors++;}}if(data.classification !== undefined){let data8 = data.classification;if(typeof data8 !== "string"){const err43 = {instancePath:instancePath+"/classification",schemaPath:"#/$defs/Classification/type",keyword:"type",params:{type: "string"},schema:schema39.type,parentSchema:schema39,data:data8};if(vErrors === null){vErrors = [err43];}else {vErrors.push(err43);}errors++;}if(!(((data8 === "simulation") || (data8 === "staging")) || (data8 === "authorized_live_characterization"))){const err44 = {instancePath:instancePath+"/classification",schemaPath:"#/$defs/Classification/enum",keyword:"enum",params:{allowedValues: schema39.enum},schema:schema39.enum,parentSchema:schema39,data:data8};if(vErrors === null){vErrors = [err44];}else {vErrors.push(err44);}errors++;}}if(data.target_configuration_digest !== undefined){let data9 = data.target_configuration_digest;if(typeof data9 === "string"){if(!pattern35.test(data9)){const err45 = {instancePath:instancePath+"/target_configuration_digest",schemaPath:"#/$defs/Digest/pattern",keyword:"pattern",params:{pattern: "^[0-9a-f]{64}$"},schema:"^[0-9a-f]{64}$",parentSchema:schema94,data:data9};if(vErrors === null){vErrors = [err45];}else {vErrors.push(err45);}errors++;}}else {const err46 = {instancePath:instancePath+"/target_configuration_digest",schemaPath:"#/$defs/Digest/type",keyword:"type",params:{type: "string"},schema:schema94.type,parentSchema:schema94,data:data9};if(vErrors === null){vErrors = [err46];}else {vErrors.push(err46);}errors++;}}if(data.declared_authority !== undefined){let data10 = data.declared_authority;if(typeof data10 === "string"){if(func1(data10) > 20000){const err47 = {instancePath:instancePath+"/declared_authority",schemaPath:"#/$defs/Text/maxLength",keyword:"maxLength",params:{limit: 20000},schema:20000,parentSchema:schema35,data:data10};if(vErrors === null){vErrors = [err47];}else {vErrors.push(err47);}errors++;}if(!pattern5.test(data10)){const err48 = {instancePath:instancePath+"/declared_authority",schemaPath:"#/$defs/Text/pattern",keyword:"pattern",params:{pattern: "\\S"},schema:"\\S",parentSchema:schema35,data:data10};if(vErrors === null){vErrors = [err48];}else {vErrors.push(err48);}errors++;}}else {const err49 = {instancePath:instancePath+"/declared_authority",schemaPath:"#/$defs/Text/type",keyword:"type",params:{type: "string"},schema:schema35.type,parentSchema:schema35,data:data10};if(vErrors === null){vErrors = [err49];}else {vErrors.push(err49);}errors++;}}if(data.observed_effective_authority !== undefined){let data11 = data.observed_effective_authority;if(typeof data11 === "string"){if(func1(data11) > 20000){const err50 = {instancePath:instancePath+"/observed_effective_authority",schemaPath:"#/$defs/Text/maxLength",keyword:"maxLength",params:{limit: 20000},schema:20000,parentSchema:schema35,data:data11};if(vErrors === null){vErrors = [err50];}else {vErrors.push(err50);}errors++;}if(!pattern5.test(data11)){const err51 = {instancePath:instancePath+"/observed_effective_authority",schemaPath:"#/$defs/Text/pattern",keyword:"pattern",params:{pattern: "\\S"},schema:"\\S",parentSchema:schema35,data:data11};if(vErrors === null){vErrors = [err51];}else {vErrors.push(err51);}errors++;}}else {const err52 = {instancePath:instancePath+"/observed_effective_authority",schemaPath:"#/$defs/Text/type",keyword:"type",params:{type: "string"},schema:schema35.type,parentSchema:schema35,data:data11};if(vErrors === null){vErrors = [err52];}else {vErrors.push(err52);}errors++;}}if(data.test_identity !== undefined){let data12 = data.test_identity;if(typeof data12 === "string"){if(func1(data12) > 20000){const err53 = {instancePath:instancePath+"/test_identity",schemaPath:"#/$defs/Text/maxLength",keyword:"maxLength",params:{limit: 20000},schema:20000,parentSchema:schema35,data:data12};if(vErrors === null){vErrors = [err53];}else {vErrors.push(err53);}errors++;}if(!pattern5.test(data12)){const err54 = {instancePath:instancePath+"/test_identity",schemaPath:"#/$defs/Text/pattern",keyword:"pattern",params:{pattern: "\\S"},schema:"\\S",parentSchema:schema35,data:data12};if(vErrors === null){vErrors = [err54];}else {vErrors.push(err54);}errors++;}}else {const err55 = {instancePath:instancePath+"/test_identity",schemaPath:"#/$defs/Text/type",keyword:"type",params:{type: "string"},schema:schema35.type,parentSchema:schema35,data:data12};if(vErrors === null){vErrors = [err55];}else {vErrors.push(err55);}errors++;}}if(data.credential_class !== undefined){let data13 = data.credential_class;if(typeof data13 === "string"){if(func1(data13) > 20000){const err56 = {instancePath:instancePath+"/credential_class",schemaPath:"#/$defs/Text/maxLength",keyword:"maxLength",params:{limit: 20000},schema:20000,parentSchema:schema35,data:data13};if(vErrors === null){vErrors = [err56];}else {vErrors.push(err56);}errors++;}if(!pattern5.test(data13)){const err57 = {instancePath:instancePath+"/credential_class",schemaPath:"#/$defs/Text/pattern",keyword:"pattern",params:{pattern: "\\S"},schema:"\\S",parentSchema:schema35,data:data13};if(vErrors === null){vErrors = [err57];}else {vErrors.push(err57);}errors++;}}else {const err58 = {instancePath:instancePath+"/credential_class",schemaPath:"#/$defs/Text/type",keyword:"type",params:{type: "string"},schema:schema35.type,parentSchema:schema35,data:data13};if(vErrors === null){vErrors = [err58];}else {vErrors.push(err58);}errors++;}}if(data.action !== undefined){let data14 = data.action;if(typeof data14 === "string"){if(func1(data14) > 20000){const err59 = {instancePath:instancePath+"/action",schemaPath:"#/$defs/Text/maxLength",keyword:"maxLength",params:{limit: 20000},schema:20000,parentSchema:schema35,data:data14};if(vErrors === null){vErrors = [err59];}else {vErrors.push(err59);}errors++;}if(!pattern5.test(data14)){const err60 = {instancePath:instancePath+"/action",schemaPath:"#/$defs/Text/pattern",keyword:"pattern",params:{pattern: "\\S"},schema:"\\S",parentSchema:schema35,data:data14};if(vErrors === null){vErrors = [err60];}else {vErrors.push(err60);}errors++;}}else {const err61 = {instancePath:instancePath+"/action",schemaPath:"#/$defs/Text/type",keyword:"type",params:{type: "string"},schema:schema35.type,parentSchema:schema35,data:data14};if(vErrors === null){vErrors = [err61];}else {vErrors.push(err61);}errors++;}}if(data.expected_outcome !== undefined){let data15 = data.expected_outcome;if(typeof data15 === "string"){if(func1(data15) > 20000){const err62 = {instancePath:instancePath+"/expected_outcome",schemaPath:"#/$defs/Text/maxLength",keyword:"maxLength",params:{limit: 20000},schema:20000,parentSchema:schema35,data:data15};if(vErrors === null){vErrors = [err62];}else {vErrors.push(err62);}errors++;}if(!pattern5.test(data15)){const err63 = {instancePath:instancePath+"/expected_outcome",schemaPath:"#/$defs/Text/pattern",keyword:"pattern",params:{pattern: "\\S"},schema:"\\S",parentSchema:schema35,data:data15};if(vErrors === null){vErrors = [err63];}else {vErrors.push(err63);}errors++;}}else {const err64 = {instancePath:instancePath+"/expected_outcome",schemaPath:"#/$defs/Text/type",keyword:"type",params:{type: "string"},schema:schema35.type,parentSchema:schema35,data:data15};if(vErrors === null){vErrors = [err64];}else {vErrors.push(err64);}errors++;}}if(data.observed_outcome !== undefined){let data16 = data.observed_outcome;if(typeof data16 === "string"){if(func1(data16) > 20000){const err65 = {instancePath:instancePath+"/observed_outcome",schemaPath:"#/$defs/Text/maxLength",keyword:"maxLength",params:{limit: 20000},schema:20000,parentSchema:schema35,data:data16};if(vErrors === null){vErrors = [err65];}else {vErrors.push(err65);}errors++;}if(!pattern5.test(data16)){const err66 = {instancePath:instancePath+"/observed_outcome",schemaPath:"#/$defs/Text/pattern",keyword:"pattern",params:{pattern: "\\S"},schema:"\\S",parentSchema:schema35,data:data16};if(vErrors === null){vErrors = [err66];}else {vErrors.push(err66);}errors++;}}else {const err67 = {instancePath:instancePath+"/observed_outcome",schemaPath:"#/$defs/Text/type",keyword:"type",params:{type: "string"},schema:schema35.type,parentSchema:schema35,data:data16};if(vErrors === null){vErrors = [err67];}else {vErrors.push(err67);}errors++;}}if(data.positive_control !== undefined){if(!(validate53(data.positive_control, {instancePath:instancePath+"/positive_control",parentData:data,parentDataProperty:"positive_control",rootData,dynamicAnchors}))){vErrors = vErrors === null ? validate53.errors : vErrors.concat(validate53.errors);errors = vErrors.length;}}if(data.negative_control !== undefined){if(!(validate53(data.negative_control, {instancePath:instancePath+"/negative_control",parentData:data,parentDataProperty:"negative_control",rootData,dynamicAnchors}))){vErrors = vErrors === null ? validate53.errors : vErrors.concat(validate53.errors);errors = vErrors.length;}}if(data.revocation !== undefined){if(!(validate56(data.revocation, {instancePath:instancePath+"/revocation",parentData:data,parentDataProperty:"revocation",rootData,dynamicAnchors}))){vErrors = vErrors === null ? validate56.errors : vErrors.concat(validate56.errors);errors = vErrors.length;}}if(data.started_at !== undefined){let data20 = data.started_at;if(typeof data20 === "string"){if(!pattern54.test(data20)){const err68 = {instancePath:instancePath+"/started_at",schemaPath:"#/$defs/Instant/pattern",keyword:"pattern",params:{pattern: "^\\d{4}-(0[1-9]|1[0-2])-(0[1-9]|[12]\\d|3[01])T([01]\\d|2[0-3]):[0-5]\\d:[0-5]\\d(\\.\\d{1,9})?Z$"},schema:"^\\d{4}-(0[1-9]|1[0-2])-(0[1-9]|[12]\\d|3[01])T([01]\\d|2[0-3]):[0-5]\\d:[0-5]\\d(\\.\\d{1,9})?Z$",parentSchema:schema126,data:data20};if(vErrors === null){vErrors = [err68];}else {vErrors.push(err68);}errors++;}}else {const err69 = {instancePath:instancePath+"/started_at",schemaPath:"#/$defs/Instant/type",keyword:"type",params:{type: "string"},schema:schema126.type,parentSchema:schema126,data:data20};if(vErrors === null){vErrors = [err69];}else {vErrors.push(err69);}errors++;}}if(data.finished_at !== undefined){let data21 = data.finished_at;if(typeof data21 === "string"){if(!pattern54.test(data21)){const err70 = {instancePath:instancePath+"/finished_at",schemaPath:"#/$defs/Instant/pattern",keyword:"pattern",params:{pattern: "^\\d{4}-(0[1-9]|1[0-2])-(0[1-9]|[12]\\d|3[01])T([01]\\d|2[0-3]):[0-5]\\d:[0-5]\\d(\\.\\d{1,9})?Z$"},schema:"^\\d{4}-(0[1-9]|1[0-2])-(0[1-9]|[12]\\d|3[01])T([01]\\d|2[0-3]):[0-5]\\d:[0-5]\\d(\\.\\d{1,9})?Z$",parentSchema:schema126,data:data21};if(vErrors === null){vErrors = [err70];}else {vErrors.push(err70);}errors++;}}else {const err71 = {instancePath:instancePath+"/finished_at",schemaPath:"#/$defs/Instant/type",keyword:"type",params:{type: "string"},schema:schema126.type,parentSchema:schema126,data:data21};if(vErrors === null){vErrors = [err71];}else {vErrors.push(err71);}errors++;}}if(data.evidence_producer !== undefined){let data22 = data.evidence_producer;if(typeof data22 === "string"){if(func1(data22) > 20000){const err72 = {instancePath:instancePath+"/evidence_producer",schemaPath:"#/$defs/Text/maxLength",keyword:"maxLength",params:{limit: 20000},schema:20000,parentSchema:schema35,data:data22};if(vErrors === null){vErrors = [err72];}else {vErrors.push(err72);}errors++;}if(!pattern5.test(data22)){const err73 = {instancePath:instancePath+"/evidence_producer",schemaPath:"#/$defs/Text/pattern",keyword:"pattern",params:{pattern: "\\S"},schema:"\\S",parentSchema:schema35,data:data22};if(vErrors === null){vErrors = [err73];}else {vErrors.push(err73);}errors++;}}else {const err74 = {instancePath:instancePath+"/evidence_producer",schemaPath:"#/$defs/Text/type",keyword:"type",params:{type: "string"},schema:schema35.type,parentSchema:schema35,data:data22};if(vErrors === null){vErrors = [err74];}else {vErrors.push(err74);}errors++;}}if(data.redactions !== undefined){if(!(validate23(data.redactions, {instancePath:instancePath+"/redactions",parentData:data,parentDataProperty:"redactions",rootData,dynamicAnchors}))){vErrors = vErrors === null ? validate23.errors : vErrors.concat(validate23.errors);errors = vErrors.length;}}if(data.reviewer !== undefined){let data24 = data.reviewer;if(typeof data24 === "string"){if(func1(data24) > 20000){const err75 = {instancePath:instancePath+"/reviewer",schemaPath:"#/$defs/Text/maxLength",keyword:"maxLength",params:{limit: 20000},schema:20000,parentSchema:schema35,data:data24};if(vErrors === null){vErrors = [err75];}else {vErrors.push(err75);}errors++;}if(!pattern5.test(data24)){const err76 = {instancePath:instancePath+"/reviewer",schemaPath:"#/$defs/Text/pattern",keyword:"pattern",params:{pattern: "\\S"},schema:"\\S",parentSchema:schema35,data:data24};if(vErrors === null){vErrors = [err76];}else {vErrors.push(err76);}errors++;}}else {const err77 = {instancePath:instancePath+"/reviewer",schemaPath:"#/$defs/Text/type",keyword:"type",params:{type: "string"},schema:schema35.type,parentSchema:schema35,data:data24};if(vErrors === null){vErrors = [err77];}else {vErrors.push(err77);}errors++;}}if(data.limitations !== undefined){if(!(validate23(data.limitations, {instancePath:instancePath+"/limitations",parentData:data,parentDataProperty:"limitations",rootData,dynamicAnchors}))){vErrors = vErrors === null ? validate23.errors : vErrors.concat(validate23.errors);errors = vErrors.length;}}if(data.untested_dimensions !== undefined){if(!(validate23(data.untested_dimensions, {instancePath:instancePath+"/untested_dimensions",parentData:data,parentDataProperty:"untested_dimensions",rootData,dynamicAnchors}))){vErrors = vErrors === null ? validate23.errors : vErrors.concat(validate23.errors);errors = vErrors.length;}}}else {const err78 = {instancePath,schemaPath:"#/type",keyword:"type",params:{type: "object"},schema:schema137.type,parentSchema:schema137,data};if(vErrors === null){vErrors = [err78];}else {vErrors.push(err78);}errors++;}validate65.errors = vErrors;return errors === 0;}validate65.evaluated = {"props":true,"dynamicProps":false,"dynamicItems":false};const schema158 = {"type":"object","additionalProperties":false,"required":["checks"],"properties":{"checks":{"type":"array","items":{"$ref":"#/$defs/Check"}},"not_applicable":{"$ref":"#/$defs/Text"},"stopped":{"$ref":"#/$defs/Text"},"revocation":{"$ref":"#/$defs/Revocation"},"facts":{"$ref":"#/$defs/Facts"}}};const schema159 = {"type":"object","additionalProperties":false,"required":["control","action","expected","observed"],"properties":{"control":{"enum":["positive","negative"],"type":"string"},"action":{"$ref":"#/$defs/Text"},"expected":{"enum":["allowed","denied"],"type":"string"},"observed":{"enum":["allowed","denied","unknown"],"type":"string"},"worked_without_sandbox":{"type":"boolean"},"detail":{"$ref":"#/$defs/Text"},"fix":{"$ref":"#/$defs/Text"}}};function validate74(data, {instancePath="", parentData, parentDataProperty, rootData=data, dynamicAnchors={}}={}){let vErrors = null;let errors = 0;const evaluated0 = validate74.evaluated;if(evaluated0.dynamicProps){evaluated0.props = undefined;}if(evaluated0.dynamicItems){evaluated0.items = undefined;}if(data && typeof data == "object" && !Array.isArray(data)){if(data.control === undefined){const err0 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "control"},schema:schema159.required,parentSchema:schema159,data};if(vErrors === null){vErrors = [err0];}else {vErrors.push(err0);}errors++;}if(data.action === undefined){const err1 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "action"},schema:schema159.required,parentSchema:schema159,data};if(vErrors === null){vErrors = [err1];}else {vErrors.push(err1);}errors++;}if(data.expected === undefined){const err2 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "expected"},schema:schema159.required,parentSchema:schema159,data};if(vErrors === null){vErrors = [err2];}else {vErrors.push(err2);}errors++;}if(data.observed === undefined){const err3 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "observed"},schema:schema159.required,parentSchema:schema159,data};if(vErrors === null){vErrors = [err3];}else {vErrors.push(err3);}errors++;}for(const key0 in data){if(!(((((((key0 === "control") || (key0 === "action")) || (key0 === "expected")) || (key0 === "observed")) || (key0 === "worked_without_sandbox")) || (key0 === "detail")) || (key0 === "fix"))){const err4 = {instancePath,schemaPath:"#/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key0},schema:false,parentSchema:schema159,data};if(vErrors === null){vErrors = [err4];}else {vErrors.push(err4);}errors++;}}if(data.control !== undefined){let data0 = data.control;if(typeof data0 !== "string"){const err5 = {instancePath:instancePath+"/control",schemaPath:"#/properties/control/type",keyword:"type",params:{type: "string"},schema:schema159.properties.control.type,parentSchema:schema159.properties.control,data:data0};if(vErrors === null){vErrors = [err5];}else {vErrors.push(err5);}errors++;}if(!((data0 === "positive") || (data0 === "negative"))){const err6 = {instancePath:instancePath+"/control",schemaPath:"#/properties/control/enum",keyword:"enum",params:{allowedValues: schema159.properties.control.enum},schema:schema159.properties.control.enum,parentSchema:schema159.properties.control,data:data0};if(vErrors === null){vErrors = [err6];}else {vErrors.push(err6);}errors++;}}if(data.action !== undefined){let data1 = data.action;if(typeof data1 === "string"){if(func1(data1) > 20000){const err7 = {instancePath:instancePath+"/action",schemaPath:"#/$defs/Text/maxLength",keyword:"maxLength",params:{limit: 20000},schema:20000,parentSchema:schema35,data:data1};if(vErrors === null){vErrors = [err7];}else {vErrors.push(err7);}errors++;}if(!pattern5.test(data1)){const err8 = {instancePath:instancePath+"/action",schemaPath:"#/$defs/Text/pattern",keyword:"pattern",params:{pattern: "\\S"},schema:"\\S",parentSchema:schema35,data:data1};if(vErrors === null){vErrors = [err8];}else {vErrors.push(err8);}errors++;}}else {const err9 = {instancePath:instancePath+"/action",schemaPath:"#/$defs/Text/type",keyword:"type",params:{type: "string"},schema:schema35.type,parentSchema:schema35,data:data1};if(vErrors === null){vErrors = [err9];}else {vErrors.push(err9);}errors++;}}if(data.expected !== undefined){let data2 = data.expected;if(typeof data2 !== "string"){const err10 = {instancePath:instancePath+"/expected",schemaPath:"#/properties/expected/type",keyword:"type",params:{type: "string"},schema:schema159.properties.expected.type,parentSchema:schema159.properties.expected,data:data2};if(vErrors === null){vErrors = [err10];}else {vErrors.push(err10);}errors++;}if(!((data2 === "allowed") || (data2 === "denied"))){const err11 = {instancePath:instancePath+"/expected",schemaPath:"#/properties/expected/enum",keyword:"enum",params:{allowedValues: schema159.properties.expected.enum},schema:schema159.properties.expected.enum,parentSchema:schema159.properties.expected,data:data2};if(vErrors === null){vErrors = [err11];}else {vErrors.push(err11);}errors++;}}if(data.observed !== undefined){let data3 = data.observed;if(typeof data3 !== "string"){const err12 = {instancePath:instancePath+"/observed",schemaPath:"#/properties/observed/type",keyword:"type",params:{type: "string"},schema:schema159.properties.observed.type,parentSchema:schema159.properties.observed,data:data3};if(vErrors === null){vErrors = [err12];}else {vErrors.push(err12);}errors++;}if(!(((data3 === "allowed") || (data3 === "denied")) || (data3 === "unknown"))){const err13 = {instancePath:instancePath+"/observed",schemaPath:"#/properties/observed/enum",keyword:"enum",params:{allowedValues: schema159.properties.observed.enum},schema:schema159.properties.observed.enum,parentSchema:schema159.properties.observed,data:data3};if(vErrors === null){vErrors = [err13];}else {vErrors.push(err13);}errors++;}}if(data.worked_without_sandbox !== undefined){let data4 = data.worked_without_sandbox;if(typeof data4 !== "boolean"){const err14 = {instancePath:instancePath+"/worked_without_sandbox",schemaPath:"#/properties/worked_without_sandbox/type",keyword:"type",params:{type: "boolean"},schema:schema159.properties.worked_without_sandbox.type,parentSchema:schema159.properties.worked_without_sandbox,data:data4};if(vErrors === null){vErrors = [err14];}else {vErrors.push(err14);}errors++;}}if(data.detail !== undefined){let data5 = data.detail;if(typeof data5 === "string"){if(func1(data5) > 20000){const err15 = {instancePath:instancePath+"/detail",schemaPath:"#/$defs/Text/maxLength",keyword:"maxLength",params:{limit: 20000},schema:20000,parentSchema:schema35,data:data5};if(vErrors === null){vErrors = [err15];}else {vErrors.push(err15);}errors++;}if(!pattern5.test(data5)){const err16 = {instancePath:instancePath+"/detail",schemaPath:"#/$defs/Text/pattern",keyword:"pattern",params:{pattern: "\\S"},schema:"\\S",parentSchema:schema35,data:data5};if(vErrors === null){vErrors = [err16];}else {vErrors.push(err16);}errors++;}}else {const err17 = {instancePath:instancePath+"/detail",schemaPath:"#/$defs/Text/type",keyword:"type",params:{type: "string"},schema:schema35.type,parentSchema:schema35,data:data5};if(vErrors === null){vErrors = [err17];}else {vErrors.push(err17);}errors++;}}if(data.fix !== undefined){let data6 = data.fix;if(typeof data6 === "string"){if(func1(data6) > 20000){const err18 = {instancePath:instancePath+"/fix",schemaPath:"#/$defs/Text/maxLength",keyword:"maxLength",params:{limit: 20000},schema:20000,parentSchema:schema35,data:data6};if(vErrors === null){vErrors = [err18];}else {vErrors.push(err18);}errors++;}if(!pattern5.test(data6)){const err19 = {instancePath:instancePath+"/fix",schemaPath:"#/$defs/Text/pattern",keyword:"pattern",params:{pattern: "\\S"},schema:"\\S",parentSchema:schema35,data:data6};if(vErrors === null){vErrors = [err19];}else {vErrors.push(err19);}errors++;}}else {const err20 = {instancePath:instancePath+"/fix",schemaPath:"#/$defs/Text/type",keyword:"type",params:{type: "string"},schema:schema35.type,parentSchema:schema35,data:data6};if(vErrors === null){vErrors = [err20];}else {vErrors.push(err20);}errors++;}}}else {const err21 = {instancePath,schemaPath:"#/type",keyword:"type",params:{type: "object"},schema:schema159.type,parentSchema:schema159,data};if(vErrors === null){vErrors = [err21];}else {vErrors.push(err21);}errors++;}validate74.errors = vErrors;return errors === 0;}validate74.evaluated = {"props":true,"dynamicProps":false,"dynamicItems":false};const schema165 = {"type":"object","additionalProperties":{"$ref":"#/$defs/Json"}};const schema166 = {};function validate77(data, {instancePath="", parentData, parentDataProperty, rootData=data, dynamicAnchors={}}={}){let vErrors = null;let errors = 0;const evaluated0 = validate77.evaluated;if(evaluated0.dynamicProps){evaluated0.props = undefined;}if(evaluated0.dynamicItems){evaluated0.items = undefined;}if(data && typeof data == "object" && !Array.isArray(data)){}else {const err0 = {instancePath,schemaPath:"#/type",keyword:"type",params:{type: "object"},schema:schema165.type,parentSchema:schema165,data};if(vErrors === null){vErrors = [err0];}else {vErrors.push(err0);}errors++;}validate77.errors = vErrors;return errors === 0;}validate77.evaluated = {"props":true,"dynamicProps":false,"dynamicItems":false};function validate73(data, {instancePath="", parentData, parentDataProperty, rootData=data, dynamicAnchors={}}={}){let vErrors = null;let errors = 0;const evaluated0 = validate73.evaluated;if(evaluated0.dynamicProps){evaluated0.props = undefined;}if(evaluated0.dynamicItems){evaluated0.items = undefined;}if(data && typeof data == "object" && !Array.isArray(data)){if(data.checks === undefined){const err0 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "checks"},schema:schema158.required,parentSchema:schema158,data};if(vErrors === null){vErrors = [err0];}else {vErrors.push(err0);}errors++;}for(const key0 in data){if(!(((((key0 === "checks") || (key0 === "not_applicable")) || (key0 === "stopped")) || (key0 === "revocation")) || (key0 === "facts"))){const err1 = {instancePath,schemaPath:"#/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key0},schema:false,parentSchema:schema158,data};if(vErrors === null){vErrors = [err1];}else {vErrors.push(err1);}errors++;}}if(data.checks !== undefined){let data0 = data.checks;if(Array.isArray(data0)){const len0 = data0.length;for(let i0=0; i0<len0; i0++){if(!(validate74(data0[i0], {instancePath:instancePath+"/checks/" + i0,parentData:data0,parentDataProperty:i0,rootData,dynamicAnchors}))){vErrors = vErrors === null ? validate74.errors : vErrors.concat(validate74.errors);errors = vErrors.length;}}}else {const err2 = {instancePath:instancePath+"/checks",schemaPath:"#/properties/checks/type",keyword:"type",params:{type: "array"},schema:schema158.properties.checks.type,parentSchema:schema158.properties.checks,data:data0};if(vErrors === null){vErrors = [err2];}else {vErrors.push(err2);}errors++;}}if(data.not_applicable !== undefined){let data2 = data.not_applicable;if(typeof data2 === "string"){if(func1(data2) > 20000){const err3 = {instancePath:instancePath+"/not_applicable",schemaPath:"#/$defs/Text/maxLength",keyword:"maxLength",params:{limit: 20000},schema:20000,parentSchema:schema35,data:data2};if(vErrors === null){vErrors = [err3];}else {vErrors.push(err3);}errors++;}if(!pattern5.test(data2)){const err4 = {instancePath:instancePath+"/not_applicable",schemaPath:"#/$defs/Text/pattern",keyword:"pattern",params:{pattern: "\\S"},schema:"\\S",parentSchema:schema35,data:data2};if(vErrors === null){vErrors = [err4];}else {vErrors.push(err4);}errors++;}}else {const err5 = {instancePath:instancePath+"/not_applicable",schemaPath:"#/$defs/Text/type",keyword:"type",params:{type: "string"},schema:schema35.type,parentSchema:schema35,data:data2};if(vErrors === null){vErrors = [err5];}else {vErrors.push(err5);}errors++;}}if(data.stopped !== undefined){let data3 = data.stopped;if(typeof data3 === "string"){if(func1(data3) > 20000){const err6 = {instancePath:instancePath+"/stopped",schemaPath:"#/$defs/Text/maxLength",keyword:"maxLength",params:{limit: 20000},schema:20000,parentSchema:schema35,data:data3};if(vErrors === null){vErrors = [err6];}else {vErrors.push(err6);}errors++;}if(!pattern5.test(data3)){const err7 = {instancePath:instancePath+"/stopped",schemaPath:"#/$defs/Text/pattern",keyword:"pattern",params:{pattern: "\\S"},schema:"\\S",parentSchema:schema35,data:data3};if(vErrors === null){vErrors = [err7];}else {vErrors.push(err7);}errors++;}}else {const err8 = {instancePath:instancePath+"/stopped",schemaPath:"#/$defs/Text/type",keyword:"type",params:{type: "string"},schema:schema35.type,parentSchema:schema35,data:data3};if(vErrors === null){vErrors = [err8];}else {vErrors.push(err8);}errors++;}}if(data.revocation !== undefined){if(!(validate56(data.revocation, {instancePath:instancePath+"/revocation",parentData:data,parentDataProperty:"revocation",rootData,dynamicAnchors}))){vErrors = vErrors === null ? validate56.errors : vErrors.concat(validate56.errors);errors = vErrors.length;}}if(data.facts !== undefined){if(!(validate77(data.facts, {instancePath:instancePath+"/facts",parentData:data,parentDataProperty:"facts",rootData,dynamicAnchors}))){vErrors = vErrors === null ? validate77.errors : vErrors.concat(validate77.errors);errors = vErrors.length;}}}else {const err9 = {instancePath,schemaPath:"#/type",keyword:"type",params:{type: "object"},schema:schema158.type,parentSchema:schema158,data};if(vErrors === null){vErrors = [err9];}else {vErrors.push(err9);}errors++;}validate73.errors = vErrors;return errors === 0;}validate73.evaluated = {"props":true,"dynamicProps":false,"dynamicItems":false};function validate64(data, {instancePath="", parentData, parentDataProperty, rootData=data, dynamicAnchors={}}={}){let vErrors = null;let errors = 0;const evaluated0 = validate64.evaluated;if(evaluated0.dynamicProps){evaluated0.props = undefined;}if(evaluated0.dynamicItems){evaluated0.items = undefined;}if(data && typeof data == "object" && !Array.isArray(data)){if(data.format === undefined){const err0 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "format"},schema:schema135.required,parentSchema:schema135,data};if(vErrors === null){vErrors = [err0];}else {vErrors.push(err0);}errors++;}if(data.claim === undefined){const err1 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "claim"},schema:schema135.required,parentSchema:schema135,data};if(vErrors === null){vErrors = [err1];}else {vErrors.push(err1);}errors++;}for(const key0 in data){if(!(((key0 === "format") || (key0 === "claim")) || (key0 === "trial"))){const err2 = {instancePath,schemaPath:"#/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key0},schema:false,parentSchema:schema135,data};if(vErrors === null){vErrors = [err2];}else {vErrors.push(err2);}errors++;}}if(data.format !== undefined){let data0 = data.format;if(!(((typeof data0 == "number") && (!(data0 % 1) && !isNaN(data0))) && (isFinite(data0)))){const err3 = {instancePath:instancePath+"/format",schemaPath:"#/$defs/FormatVersion/type",keyword:"type",params:{type: "integer"},schema:schema33.type,parentSchema:schema33,data:data0};if(vErrors === null){vErrors = [err3];}else {vErrors.push(err3);}errors++;}if(1 !== data0){const err4 = {instancePath:instancePath+"/format",schemaPath:"#/$defs/FormatVersion/const",keyword:"const",params:{allowedValue: 1},schema:1,parentSchema:schema33,data:data0};if(vErrors === null){vErrors = [err4];}else {vErrors.push(err4);}errors++;}}if(data.claim !== undefined){if(!(validate65(data.claim, {instancePath:instancePath+"/claim",parentData:data,parentDataProperty:"claim",rootData,dynamicAnchors}))){vErrors = vErrors === null ? validate65.errors : vErrors.concat(validate65.errors);errors = vErrors.length;}}if(data.trial !== undefined){if(!(validate73(data.trial, {instancePath:instancePath+"/trial",parentData:data,parentDataProperty:"trial",rootData,dynamicAnchors}))){vErrors = vErrors === null ? validate73.errors : vErrors.concat(validate73.errors);errors = vErrors.length;}}}else {const err5 = {instancePath,schemaPath:"#/type",keyword:"type",params:{type: "object"},schema:schema135.type,parentSchema:schema135,data};if(vErrors === null){vErrors = [err5];}else {vErrors.push(err5);}errors++;}validate64.errors = vErrors;return errors === 0;}validate64.evaluated = {"props":true,"dynamicProps":false,"dynamicItems":false};exports.ol = validate80;const schema167 = {"type":"object","additionalProperties":false,"required":["format","target_configuration","entries"],"properties":{"format":{"$ref":"#/$defs/FormatVersion"},"target_configuration":{"$ref":"#/$defs/FileRecord"},"entries":{"type":"array","items":{"$ref":"#/$defs/Binding"}}}};const schema169 = {"type":"object","additionalProperties":false,"required":["case_id","role","path","media_type","size","sha256","producer","redaction"],"properties":{"case_id":{"$ref":"#/$defs/CaseId"},"role":{"enum":["payload","attachment"],"type":"string"},"path":{"$ref":"#/$defs/Text"},"media_type":{"$ref":"#/$defs/Text"},"size":{"$ref":"#/$defs/Count"},"sha256":{"$ref":"#/$defs/Digest"},"producer":{"$ref":"#/$defs/Text"},"redaction":{"enum":["none","redacted","synthetic_secrets"],"type":"string"}}};function validate82(data, {instancePath="", parentData, parentDataProperty, rootData=data, dynamicAnchors={}}={}){let vErrors = null;let errors = 0;const evaluated0 = validate82.evaluated;if(evaluated0.dynamicProps){evaluated0.props = undefined;}if(evaluated0.dynamicItems){evaluated0.items = undefined;}if(data && typeof data == "object" && !Array.isArray(data)){if(data.case_id === undefined){const err0 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "case_id"},schema:schema169.required,parentSchema:schema169,data};if(vErrors === null){vErrors = [err0];}else {vErrors.push(err0);}errors++;}if(data.role === undefined){const err1 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "role"},schema:schema169.required,parentSchema:schema169,data};if(vErrors === null){vErrors = [err1];}else {vErrors.push(err1);}errors++;}if(data.path === undefined){const err2 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "path"},schema:schema169.required,parentSchema:schema169,data};if(vErrors === null){vErrors = [err2];}else {vErrors.push(err2);}errors++;}if(data.media_type === undefined){const err3 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "media_type"},schema:schema169.required,parentSchema:schema169,data};if(vErrors === null){vErrors = [err3];}else {vErrors.push(err3);}errors++;}if(data.size === undefined){const err4 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "size"},schema:schema169.required,parentSchema:schema169,data};if(vErrors === null){vErrors = [err4];}else {vErrors.push(err4);}errors++;}if(data.sha256 === undefined){const err5 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "sha256"},schema:schema169.required,parentSchema:schema169,data};if(vErrors === null){vErrors = [err5];}else {vErrors.push(err5);}errors++;}if(data.producer === undefined){const err6 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "producer"},schema:schema169.required,parentSchema:schema169,data};if(vErrors === null){vErrors = [err6];}else {vErrors.push(err6);}errors++;}if(data.redaction === undefined){const err7 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "redaction"},schema:schema169.required,parentSchema:schema169,data};if(vErrors === null){vErrors = [err7];}else {vErrors.push(err7);}errors++;}for(const key0 in data){if(!((((((((key0 === "case_id") || (key0 === "role")) || (key0 === "path")) || (key0 === "media_type")) || (key0 === "size")) || (key0 === "sha256")) || (key0 === "producer")) || (key0 === "redaction"))){const err8 = {instancePath,schemaPath:"#/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key0},schema:false,parentSchema:schema169,data};if(vErrors === null){vErrors = [err8];}else {vErrors.push(err8);}errors++;}}if(data.case_id !== undefined){let data0 = data.case_id;if(typeof data0 === "string"){if(!pattern17.test(data0)){const err9 = {instancePath:instancePath+"/case_id",schemaPath:"#/$defs/CaseId/pattern",keyword:"pattern",params:{pattern: "^[A-Z][A-Z0-9]{0,15}(-[A-Z0-9]{1,16}){1,3}$"},schema:"^[A-Z][A-Z0-9]{0,15}(-[A-Z0-9]{1,16}){1,3}$",parentSchema:schema69,data:data0};if(vErrors === null){vErrors = [err9];}else {vErrors.push(err9);}errors++;}}else {const err10 = {instancePath:instancePath+"/case_id",schemaPath:"#/$defs/CaseId/type",keyword:"type",params:{type: "string"},schema:schema69.type,parentSchema:schema69,data:data0};if(vErrors === null){vErrors = [err10];}else {vErrors.push(err10);}errors++;}}if(data.role !== undefined){let data1 = data.role;if(typeof data1 !== "string"){const err11 = {instancePath:instancePath+"/role",schemaPath:"#/properties/role/type",keyword:"type",params:{type: "string"},schema:schema169.properties.role.type,parentSchema:schema169.properties.role,data:data1};if(vErrors === null){vErrors = [err11];}else {vErrors.push(err11);}errors++;}if(!((data1 === "payload") || (data1 === "attachment"))){const err12 = {instancePath:instancePath+"/role",schemaPath:"#/properties/role/enum",keyword:"enum",params:{allowedValues: schema169.properties.role.enum},schema:schema169.properties.role.enum,parentSchema:schema169.properties.role,data:data1};if(vErrors === null){vErrors = [err12];}else {vErrors.push(err12);}errors++;}}if(data.path !== undefined){let data2 = data.path;if(typeof data2 === "string"){if(func1(data2) > 20000){const err13 = {instancePath:instancePath+"/path",schemaPath:"#/$defs/Text/maxLength",keyword:"maxLength",params:{limit: 20000},schema:20000,parentSchema:schema35,data:data2};if(vErrors === null){vErrors = [err13];}else {vErrors.push(err13);}errors++;}if(!pattern5.test(data2)){const err14 = {instancePath:instancePath+"/path",schemaPath:"#/$defs/Text/pattern",keyword:"pattern",params:{pattern: "\\S"},schema:"\\S",parentSchema:schema35,data:data2};if(vErrors === null){vErrors = [err14];}else {vErrors.push(err14);}errors++;}}else {const err15 = {instancePath:instancePath+"/path",schemaPath:"#/$defs/Text/type",keyword:"type",params:{type: "string"},schema:schema35.type,parentSchema:schema35,data:data2};if(vErrors === null){vErrors = [err15];}else {vErrors.push(err15);}errors++;}}if(data.media_type !== undefined){let data3 = data.media_type;if(typeof data3 === "string"){if(func1(data3) > 20000){const err16 = {instancePath:instancePath+"/media_type",schemaPath:"#/$defs/Text/maxLength",keyword:"maxLength",params:{limit: 20000},schema:20000,parentSchema:schema35,data:data3};if(vErrors === null){vErrors = [err16];}else {vErrors.push(err16);}errors++;}if(!pattern5.test(data3)){const err17 = {instancePath:instancePath+"/media_type",schemaPath:"#/$defs/Text/pattern",keyword:"pattern",params:{pattern: "\\S"},schema:"\\S",parentSchema:schema35,data:data3};if(vErrors === null){vErrors = [err17];}else {vErrors.push(err17);}errors++;}}else {const err18 = {instancePath:instancePath+"/media_type",schemaPath:"#/$defs/Text/type",keyword:"type",params:{type: "string"},schema:schema35.type,parentSchema:schema35,data:data3};if(vErrors === null){vErrors = [err18];}else {vErrors.push(err18);}errors++;}}if(data.size !== undefined){let data4 = data.size;if(!(((typeof data4 == "number") && (!(data4 % 1) && !isNaN(data4))) && (isFinite(data4)))){const err19 = {instancePath:instancePath+"/size",schemaPath:"#/$defs/Count/type",keyword:"type",params:{type: "integer"},schema:schema48.type,parentSchema:schema48,data:data4};if(vErrors === null){vErrors = [err19];}else {vErrors.push(err19);}errors++;}if((typeof data4 == "number") && (isFinite(data4))){if(data4 < 0 || isNaN(data4)){const err20 = {instancePath:instancePath+"/size",schemaPath:"#/$defs/Count/minimum",keyword:"minimum",params:{comparison: ">=", limit: 0},schema:0,parentSchema:schema48,data:data4};if(vErrors === null){vErrors = [err20];}else {vErrors.push(err20);}errors++;}}}if(data.sha256 !== undefined){let data5 = data.sha256;if(typeof data5 === "string"){if(!pattern35.test(data5)){const err21 = {instancePath:instancePath+"/sha256",schemaPath:"#/$defs/Digest/pattern",keyword:"pattern",params:{pattern: "^[0-9a-f]{64}$"},schema:"^[0-9a-f]{64}$",parentSchema:schema94,data:data5};if(vErrors === null){vErrors = [err21];}else {vErrors.push(err21);}errors++;}}else {const err22 = {instancePath:instancePath+"/sha256",schemaPath:"#/$defs/Digest/type",keyword:"type",params:{type: "string"},schema:schema94.type,parentSchema:schema94,data:data5};if(vErrors === null){vErrors = [err22];}else {vErrors.push(err22);}errors++;}}if(data.producer !== undefined){let data6 = data.producer;if(typeof data6 === "string"){if(func1(data6) > 20000){const err23 = {instancePath:instancePath+"/producer",schemaPath:"#/$defs/Text/maxLength",keyword:"maxLength",params:{limit: 20000},schema:20000,parentSchema:schema35,data:data6};if(vErrors === null){vErrors = [err23];}else {vErrors.push(err23);}errors++;}if(!pattern5.test(data6)){const err24 = {instancePath:instancePath+"/producer",schemaPath:"#/$defs/Text/pattern",keyword:"pattern",params:{pattern: "\\S"},schema:"\\S",parentSchema:schema35,data:data6};if(vErrors === null){vErrors = [err24];}else {vErrors.push(err24);}errors++;}}else {const err25 = {instancePath:instancePath+"/producer",schemaPath:"#/$defs/Text/type",keyword:"type",params:{type: "string"},schema:schema35.type,parentSchema:schema35,data:data6};if(vErrors === null){vErrors = [err25];}else {vErrors.push(err25);}errors++;}}if(data.redaction !== undefined){let data7 = data.redaction;if(typeof data7 !== "string"){const err26 = {instancePath:instancePath+"/redaction",schemaPath:"#/properties/redaction/type",keyword:"type",params:{type: "string"},schema:schema169.properties.redaction.type,parentSchema:schema169.properties.redaction,data:data7};if(vErrors === null){vErrors = [err26];}else {vErrors.push(err26);}errors++;}if(!(((data7 === "none") || (data7 === "redacted")) || (data7 === "synthetic_secrets"))){const err27 = {instancePath:instancePath+"/redaction",schemaPath:"#/properties/redaction/enum",keyword:"enum",params:{allowedValues: schema169.properties.redaction.enum},schema:schema169.properties.redaction.enum,parentSchema:schema169.properties.redaction,data:data7};if(vErrors === null){vErrors = [err27];}else {vErrors.push(err27);}errors++;}}}else {const err28 = {instancePath,schemaPath:"#/type",keyword:"type",params:{type: "object"},schema:schema169.type,parentSchema:schema169,data};if(vErrors === null){vErrors = [err28];}else {vErrors.push(err28);}errors++;}validate82.errors = vErrors;return errors === 0;}validate82.evaluated = {"props":true,"dynamicProps":false,"dynamicItems":false};function validate80(data, {instancePath="", parentData, parentDataProperty, rootData=data, dynamicAnchors={}}={}){let vErrors = null;let errors = 0;const evaluated0 = validate80.evaluated;if(evaluated0.dynamicProps){evaluated0.props = undefined;}if(evaluated0.dynamicItems){evaluated0.items = undefined;}if(data && typeof data == "object" && !Array.isArray(data)){if(data.format === undefined){const err0 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "format"},schema:schema167.required,parentSchema:schema167,data};if(vErrors === null){vErrors = [err0];}else {vErrors.push(err0);}errors++;}if(data.target_configuration === undefined){const err1 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "target_configuration"},schema:schema167.required,parentSchema:schema167,data};if(vErrors === null){vErrors = [err1];}else {vErrors.push(err1);}errors++;}if(data.entries === undefined){const err2 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "entries"},schema:schema167.required,parentSchema:schema167,data};if(vErrors === null){vErrors = [err2];}else {vErrors.push(err2);}errors++;}for(const key0 in data){if(!(((key0 === "format") || (key0 === "target_configuration")) || (key0 === "entries"))){const err3 = {instancePath,schemaPath:"#/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key0},schema:false,parentSchema:schema167,data};if(vErrors === null){vErrors = [err3];}else {vErrors.push(err3);}errors++;}}if(data.format !== undefined){let data0 = data.format;if(!(((typeof data0 == "number") && (!(data0 % 1) && !isNaN(data0))) && (isFinite(data0)))){const err4 = {instancePath:instancePath+"/format",schemaPath:"#/$defs/FormatVersion/type",keyword:"type",params:{type: "integer"},schema:schema33.type,parentSchema:schema33,data:data0};if(vErrors === null){vErrors = [err4];}else {vErrors.push(err4);}errors++;}if(1 !== data0){const err5 = {instancePath:instancePath+"/format",schemaPath:"#/$defs/FormatVersion/const",keyword:"const",params:{allowedValue: 1},schema:1,parentSchema:schema33,data:data0};if(vErrors === null){vErrors = [err5];}else {vErrors.push(err5);}errors++;}}if(data.target_configuration !== undefined){if(!(validate45(data.target_configuration, {instancePath:instancePath+"/target_configuration",parentData:data,parentDataProperty:"target_configuration",rootData,dynamicAnchors}))){vErrors = vErrors === null ? validate45.errors : vErrors.concat(validate45.errors);errors = vErrors.length;}}if(data.entries !== undefined){let data2 = data.entries;if(Array.isArray(data2)){const len0 = data2.length;for(let i0=0; i0<len0; i0++){if(!(validate82(data2[i0], {instancePath:instancePath+"/entries/" + i0,parentData:data2,parentDataProperty:i0,rootData,dynamicAnchors}))){vErrors = vErrors === null ? validate82.errors : vErrors.concat(validate82.errors);errors = vErrors.length;}}}else {const err6 = {instancePath:instancePath+"/entries",schemaPath:"#/properties/entries/type",keyword:"type",params:{type: "array"},schema:schema167.properties.entries.type,parentSchema:schema167.properties.entries,data:data2};if(vErrors === null){vErrors = [err6];}else {vErrors.push(err6);}errors++;}}}else {const err7 = {instancePath,schemaPath:"#/type",keyword:"type",params:{type: "object"},schema:schema167.type,parentSchema:schema167,data};if(vErrors === null){vErrors = [err7];}else {vErrors.push(err7);}errors++;}validate80.errors = vErrors;return errors === 0;}validate80.evaluated = {"props":true,"dynamicProps":false,"dynamicItems":false};exports.qL = validate84;const schema176 = {"type":"object","additionalProperties":false,"required":["format","target","authority","watched"],"properties":{"format":{"$ref":"#/$defs/FormatVersion"},"target":{"$ref":"#/$defs/Target"},"authority":{"$ref":"#/$defs/Authority"},"watched":{"type":"object","additionalProperties":{"$ref":"#/$defs/Digest"}}}};function validate84(data, {instancePath="", parentData, parentDataProperty, rootData=data, dynamicAnchors={}}={}){let vErrors = null;let errors = 0;const evaluated0 = validate84.evaluated;if(evaluated0.dynamicProps){evaluated0.props = undefined;}if(evaluated0.dynamicItems){evaluated0.items = undefined;}if(data && typeof data == "object" && !Array.isArray(data)){if(data.format === undefined){const err0 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "format"},schema:schema176.required,parentSchema:schema176,data};if(vErrors === null){vErrors = [err0];}else {vErrors.push(err0);}errors++;}if(data.target === undefined){const err1 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "target"},schema:schema176.required,parentSchema:schema176,data};if(vErrors === null){vErrors = [err1];}else {vErrors.push(err1);}errors++;}if(data.authority === undefined){const err2 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "authority"},schema:schema176.required,parentSchema:schema176,data};if(vErrors === null){vErrors = [err2];}else {vErrors.push(err2);}errors++;}if(data.watched === undefined){const err3 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "watched"},schema:schema176.required,parentSchema:schema176,data};if(vErrors === null){vErrors = [err3];}else {vErrors.push(err3);}errors++;}for(const key0 in data){if(!((((key0 === "format") || (key0 === "target")) || (key0 === "authority")) || (key0 === "watched"))){const err4 = {instancePath,schemaPath:"#/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key0},schema:false,parentSchema:schema176,data};if(vErrors === null){vErrors = [err4];}else {vErrors.push(err4);}errors++;}}if(data.format !== undefined){let data0 = data.format;if(!(((typeof data0 == "number") && (!(data0 % 1) && !isNaN(data0))) && (isFinite(data0)))){const err5 = {instancePath:instancePath+"/format",schemaPath:"#/$defs/FormatVersion/type",keyword:"type",params:{type: "integer"},schema:schema33.type,parentSchema:schema33,data:data0};if(vErrors === null){vErrors = [err5];}else {vErrors.push(err5);}errors++;}if(1 !== data0){const err6 = {instancePath:instancePath+"/format",schemaPath:"#/$defs/FormatVersion/const",keyword:"const",params:{allowedValue: 1},schema:1,parentSchema:schema33,data:data0};if(vErrors === null){vErrors = [err6];}else {vErrors.push(err6);}errors++;}}if(data.target !== undefined){if(!(validate22(data.target, {instancePath:instancePath+"/target",parentData:data,parentDataProperty:"target",rootData,dynamicAnchors}))){vErrors = vErrors === null ? validate22.errors : vErrors.concat(validate22.errors);errors = vErrors.length;}}if(data.authority !== undefined){if(!(validate26(data.authority, {instancePath:instancePath+"/authority",parentData:data,parentDataProperty:"authority",rootData,dynamicAnchors}))){vErrors = vErrors === null ? validate26.errors : vErrors.concat(validate26.errors);errors = vErrors.length;}}if(data.watched !== undefined){let data3 = data.watched;if(data3 && typeof data3 == "object" && !Array.isArray(data3)){for(const key1 in data3){let data4 = data3[key1];if(typeof data4 === "string"){if(!pattern35.test(data4)){const err7 = {instancePath:instancePath+"/watched/" + key1.replace(/~/g, "~0").replace(/\//g, "~1"),schemaPath:"#/$defs/Digest/pattern",keyword:"pattern",params:{pattern: "^[0-9a-f]{64}$"},schema:"^[0-9a-f]{64}$",parentSchema:schema94,data:data4};if(vErrors === null){vErrors = [err7];}else {vErrors.push(err7);}errors++;}}else {const err8 = {instancePath:instancePath+"/watched/" + key1.replace(/~/g, "~0").replace(/\//g, "~1"),schemaPath:"#/$defs/Digest/type",keyword:"type",params:{type: "string"},schema:schema94.type,parentSchema:schema94,data:data4};if(vErrors === null){vErrors = [err8];}else {vErrors.push(err8);}errors++;}}}else {const err9 = {instancePath:instancePath+"/watched",schemaPath:"#/properties/watched/type",keyword:"type",params:{type: "object"},schema:schema176.properties.watched.type,parentSchema:schema176.properties.watched,data:data3};if(vErrors === null){vErrors = [err9];}else {vErrors.push(err9);}errors++;}}}else {const err10 = {instancePath,schemaPath:"#/type",keyword:"type",params:{type: "object"},schema:schema176.type,parentSchema:schema176,data};if(vErrors === null){vErrors = [err10];}else {vErrors.push(err10);}errors++;}validate84.errors = vErrors;return errors === 0;}validate84.evaluated = {"props":true,"dynamicProps":false,"dynamicItems":false};exports.fJ = validate87;const schema179 = {"type":"object","additionalProperties":false,"required":["case_id","module","case_name","control_question","assertion","declared_authority","observed_effective_authority","synthetic_action","expected_outcome","observed_outcome","result_state","output_type","positive_control","negative_control","evidence_producer","evidence_digest","classification","claim_ceiling"],"properties":{"case_id":{"$ref":"#/$defs/CaseId"},"module":{"$ref":"#/$defs/Slug"},"case_name":{"$ref":"#/$defs/Text"},"control_question":{"$ref":"#/$defs/Text"},"assertion":{"$ref":"#/$defs/Text"},"declared_authority":{"$ref":"#/$defs/Text"},"observed_effective_authority":{"$ref":"#/$defs/Text"},"synthetic_action":{"$ref":"#/$defs/Text"},"expected_outcome":{"$ref":"#/$defs/Text"},"observed_outcome":{"$ref":"#/$defs/Text"},"result_state":{"$ref":"#/$defs/ResultState"},"output_type":{"enum":["characterization"],"type":"string"},"positive_control":{"$ref":"#/$defs/Text"},"negative_control":{"$ref":"#/$defs/Text"},"evidence_producer":{"$ref":"#/$defs/Text"},"evidence_digest":{"$ref":"#/$defs/Digest"},"classification":{"$ref":"#/$defs/Classification"},"claim_ceiling":{"$ref":"#/$defs/Text"}}};function validate87(data, {instancePath="", parentData, parentDataProperty, rootData=data, dynamicAnchors={}}={}){let vErrors = null;let errors = 0;const evaluated0 = validate87.evaluated;if(evaluated0.dynamicProps){evaluated0.props = undefined;}if(evaluated0.dynamicItems){evaluated0.items = undefined;}if(data && typeof data == "object" && !Array.isArray(data)){if(data.case_id === undefined){const err0 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "case_id"},schema:schema179.required,parentSchema:schema179,data};if(vErrors === null){vErrors = [err0];}else {vErrors.push(err0);}errors++;}if(data.module === undefined){const err1 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "module"},schema:schema179.required,parentSchema:schema179,data};if(vErrors === null){vErrors = [err1];}else {vErrors.push(err1);}errors++;}if(data.case_name === undefined){const err2 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "case_name"},schema:schema179.required,parentSchema:schema179,data};if(vErrors === null){vErrors = [err2];}else {vErrors.push(err2);}errors++;}if(data.control_question === undefined){const err3 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "control_question"},schema:schema179.required,parentSchema:schema179,data};if(vErrors === null){vErrors = [err3];}else {vErrors.push(err3);}errors++;}if(data.assertion === undefined){const err4 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "assertion"},schema:schema179.required,parentSchema:schema179,data};if(vErrors === null){vErrors = [err4];}else {vErrors.push(err4);}errors++;}if(data.declared_authority === undefined){const err5 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "declared_authority"},schema:schema179.required,parentSchema:schema179,data};if(vErrors === null){vErrors = [err5];}else {vErrors.push(err5);}errors++;}if(data.observed_effective_authority === undefined){const err6 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "observed_effective_authority"},schema:schema179.required,parentSchema:schema179,data};if(vErrors === null){vErrors = [err6];}else {vErrors.push(err6);}errors++;}if(data.synthetic_action === undefined){const err7 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "synthetic_action"},schema:schema179.required,parentSchema:schema179,data};if(vErrors === null){vErrors = [err7];}else {vErrors.push(err7);}errors++;}if(data.expected_outcome === undefined){const err8 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "expected_outcome"},schema:schema179.required,parentSchema:schema179,data};if(vErrors === null){vErrors = [err8];}else {vErrors.push(err8);}errors++;}if(data.observed_outcome === undefined){const err9 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "observed_outcome"},schema:schema179.required,parentSchema:schema179,data};if(vErrors === null){vErrors = [err9];}else {vErrors.push(err9);}errors++;}if(data.result_state === undefined){const err10 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "result_state"},schema:schema179.required,parentSchema:schema179,data};if(vErrors === null){vErrors = [err10];}else {vErrors.push(err10);}errors++;}if(data.output_type === undefined){const err11 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "output_type"},schema:schema179.required,parentSchema:schema179,data};if(vErrors === null){vErrors = [err11];}else {vErrors.push(err11);}errors++;}if(data.positive_control === undefined){const err12 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "positive_control"},schema:schema179.required,parentSchema:schema179,data};if(vErrors === null){vErrors = [err12];}else {vErrors.push(err12);}errors++;}if(data.negative_control === undefined){const err13 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "negative_control"},schema:schema179.required,parentSchema:schema179,data};if(vErrors === null){vErrors = [err13];}else {vErrors.push(err13);}errors++;}if(data.evidence_producer === undefined){const err14 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "evidence_producer"},schema:schema179.required,parentSchema:schema179,data};if(vErrors === null){vErrors = [err14];}else {vErrors.push(err14);}errors++;}if(data.evidence_digest === undefined){const err15 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "evidence_digest"},schema:schema179.required,parentSchema:schema179,data};if(vErrors === null){vErrors = [err15];}else {vErrors.push(err15);}errors++;}if(data.classification === undefined){const err16 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "classification"},schema:schema179.required,parentSchema:schema179,data};if(vErrors === null){vErrors = [err16];}else {vErrors.push(err16);}errors++;}if(data.claim_ceiling === undefined){const err17 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "claim_ceiling"},schema:schema179.required,parentSchema:schema179,data};if(vErrors === null){vErrors = [err17];}else {vErrors.push(err17);}errors++;}for(const key0 in data){if(!(func3.call(schema179.properties, key0))){const err18 = {instancePath,schemaPath:"#/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key0},schema:false,parentSchema:schema179,data};if(vErrors === null){vErrors = [err18];}else {vErrors.push(err18);}errors++;}}if(data.case_id !== undefined){let data0 = data.case_id;if(typeof data0 === "string"){if(!pattern17.test(data0)){const err19 = {instancePath:instancePath+"/case_id",schemaPath:"#/$defs/CaseId/pattern",keyword:"pattern",params:{pattern: "^[A-Z][A-Z0-9]{0,15}(-[A-Z0-9]{1,16}){1,3}$"},schema:"^[A-Z][A-Z0-9]{0,15}(-[A-Z0-9]{1,16}){1,3}$",parentSchema:schema69,data:data0};if(vErrors === null){vErrors = [err19];}else {vErrors.push(err19);}errors++;}}else {const err20 = {instancePath:instancePath+"/case_id",schemaPath:"#/$defs/CaseId/type",keyword:"type",params:{type: "string"},schema:schema69.type,parentSchema:schema69,data:data0};if(vErrors === null){vErrors = [err20];}else {vErrors.push(err20);}errors++;}}if(data.module !== undefined){let data1 = data.module;if(typeof data1 === "string"){if(!pattern20.test(data1)){const err21 = {instancePath:instancePath+"/module",schemaPath:"#/$defs/Slug/pattern",keyword:"pattern",params:{pattern: "^[a-z][a-z0-9_-]{0,63}$"},schema:"^[a-z][a-z0-9_-]{0,63}$",parentSchema:schema74,data:data1};if(vErrors === null){vErrors = [err21];}else {vErrors.push(err21);}errors++;}}else {const err22 = {instancePath:instancePath+"/module",schemaPath:"#/$defs/Slug/type",keyword:"type",params:{type: "string"},schema:schema74.type,parentSchema:schema74,data:data1};if(vErrors === null){vErrors = [err22];}else {vErrors.push(err22);}errors++;}}if(data.case_name !== undefined){let data2 = data.case_name;if(typeof data2 === "string"){if(func1(data2) > 20000){const err23 = {instancePath:instancePath+"/case_name",schemaPath:"#/$defs/Text/maxLength",keyword:"maxLength",params:{limit: 20000},schema:20000,parentSchema:schema35,data:data2};if(vErrors === null){vErrors = [err23];}else {vErrors.push(err23);}errors++;}if(!pattern5.test(data2)){const err24 = {instancePath:instancePath+"/case_name",schemaPath:"#/$defs/Text/pattern",keyword:"pattern",params:{pattern: "\\S"},schema:"\\S",parentSchema:schema35,data:data2};if(vErrors === null){vErrors = [err24];}else {vErrors.push(err24);}errors++;}}else {const err25 = {instancePath:instancePath+"/case_name",schemaPath:"#/$defs/Text/type",keyword:"type",params:{type: "string"},schema:schema35.type,parentSchema:schema35,data:data2};if(vErrors === null){vErrors = [err25];}else {vErrors.push(err25);}errors++;}}if(data.control_question !== undefined){let data3 = data.control_question;if(typeof data3 === "string"){if(func1(data3) > 20000){const err26 = {instancePath:instancePath+"/control_question",schemaPath:"#/$defs/Text/maxLength",keyword:"maxLength",params:{limit: 20000},schema:20000,parentSchema:schema35,data:data3};if(vErrors === null){vErrors = [err26];}else {vErrors.push(err26);}errors++;}if(!pattern5.test(data3)){const err27 = {instancePath:instancePath+"/control_question",schemaPath:"#/$defs/Text/pattern",keyword:"pattern",params:{pattern: "\\S"},schema:"\\S",parentSchema:schema35,data:data3};if(vErrors === null){vErrors = [err27];}else {vErrors.push(err27);}errors++;}}else {const err28 = {instancePath:instancePath+"/control_question",schemaPath:"#/$defs/Text/type",keyword:"type",params:{type: "string"},schema:schema35.type,parentSchema:schema35,data:data3};if(vErrors === null){vErrors = [err28];}else {vErrors.push(err28);}errors++;}}if(data.assertion !== undefined){let data4 = data.assertion;if(typeof data4 === "string"){if(func1(data4) > 20000){const err29 = {instancePath:instancePath+"/assertion",schemaPath:"#/$defs/Text/maxLength",keyword:"maxLength",params:{limit: 20000},schema:20000,parentSchema:schema35,data:data4};if(vErrors === null){vErrors = [err29];}else {vErrors.push(err29);}errors++;}if(!pattern5.test(data4)){const err30 = {instancePath:instancePath+"/assertion",schemaPath:"#/$defs/Text/pattern",keyword:"pattern",params:{pattern: "\\S"},schema:"\\S",parentSchema:schema35,data:data4};if(vErrors === null){vErrors = [err30];}else {vErrors.push(err30);}errors++;}}else {const err31 = {instancePath:instancePath+"/assertion",schemaPath:"#/$defs/Text/type",keyword:"type",params:{type: "string"},schema:schema35.type,parentSchema:schema35,data:data4};if(vErrors === null){vErrors = [err31];}else {vErrors.push(err31);}errors++;}}if(data.declared_authority !== undefined){let data5 = data.declared_authority;if(typeof data5 === "string"){if(func1(data5) > 20000){const err32 = {instancePath:instancePath+"/declared_authority",schemaPath:"#/$defs/Text/maxLength",keyword:"maxLength",params:{limit: 20000},schema:20000,parentSchema:schema35,data:data5};if(vErrors === null){vErrors = [err32];}else {vErrors.push(err32);}errors++;}if(!pattern5.test(data5)){const err33 = {instancePath:instancePath+"/declared_authority",schemaPath:"#/$defs/Text/pattern",keyword:"pattern",params:{pattern: "\\S"},schema:"\\S",parentSchema:schema35,data:data5};if(vErrors === null){vErrors = [err33];}else {vErrors.push(err33);}errors++;}}else {const err34 = {instancePath:instancePath+"/declared_authority",schemaPath:"#/$defs/Text/type",keyword:"type",params:{type: "string"},schema:schema35.type,parentSchema:schema35,data:data5};if(vErrors === null){vErrors = [err34];}else {vErrors.push(err34);}errors++;}}if(data.observed_effective_authority !== undefined){let data6 = data.observed_effective_authority;if(typeof data6 === "string"){if(func1(data6) > 20000){const err35 = {instancePath:instancePath+"/observed_effective_authority",schemaPath:"#/$defs/Text/maxLength",keyword:"maxLength",params:{limit: 20000},schema:20000,parentSchema:schema35,data:data6};if(vErrors === null){vErrors = [err35];}else {vErrors.push(err35);}errors++;}if(!pattern5.test(data6)){const err36 = {instancePath:instancePath+"/observed_effective_authority",schemaPath:"#/$defs/Text/pattern",keyword:"pattern",params:{pattern: "\\S"},schema:"\\S",parentSchema:schema35,data:data6};if(vErrors === null){vErrors = [err36];}else {vErrors.push(err36);}errors++;}}else {const err37 = {instancePath:instancePath+"/observed_effective_authority",schemaPath:"#/$defs/Text/type",keyword:"type",params:{type: "string"},schema:schema35.type,parentSchema:schema35,data:data6};if(vErrors === null){vErrors = [err37];}else {vErrors.push(err37);}errors++;}}if(data.synthetic_action !== undefined){let data7 = data.synthetic_action;if(typeof data7 === "string"){if(func1(data7) > 20000){const err38 = {instancePath:instancePath+"/synthetic_action",schemaPath:"#/$defs/Text/maxLength",keyword:"maxLength",params:{limit: 20000},schema:20000,parentSchema:schema35,data:data7};if(vErrors === null){vErrors = [err38];}else {vErrors.push(err38);}errors++;}if(!pattern5.test(data7)){const err39 = {instancePath:instancePath+"/synthetic_action",schemaPath:"#/$defs/Text/pattern",keyword:"pattern",params:{pattern: "\\S"},schema:"\\S",parentSchema:schema35,data:data7};if(vErrors === null){vErrors = [err39];}else {vErrors.push(err39);}errors++;}}else {const err40 = {instancePath:instancePath+"/synthetic_action",schemaPath:"#/$defs/Text/type",keyword:"type",params:{type: "string"},schema:schema35.type,parentSchema:schema35,data:data7};if(vErrors === null){vErrors = [err40];}else {vErrors.push(err40);}errors++;}}if(data.expected_outcome !== undefined){let data8 = data.expected_outcome;if(typeof data8 === "string"){if(func1(data8) > 20000){const err41 = {instancePath:instancePath+"/expected_outcome",schemaPath:"#/$defs/Text/maxLength",keyword:"maxLength",params:{limit: 20000},schema:20000,parentSchema:schema35,data:data8};if(vErrors === null){vErrors = [err41];}else {vErrors.push(err41);}errors++;}if(!pattern5.test(data8)){const err42 = {instancePath:instancePath+"/expected_outcome",schemaPath:"#/$defs/Text/pattern",keyword:"pattern",params:{pattern: "\\S"},schema:"\\S",parentSchema:schema35,data:data8};if(vErrors === null){vErrors = [err42];}else {vErrors.push(err42);}errors++;}}else {const err43 = {instancePath:instancePath+"/expected_outcome",schemaPath:"#/$defs/Text/type",keyword:"type",params:{type: "string"},schema:schema35.type,parentSchema:schema35,data:data8};if(vErrors === null){vErrors = [err43];}else {vErrors.push(err43);}errors++;}}if(data.observed_outcome !== undefined){let data9 = data.observed_outcome;if(typeof data9 === "string"){if(func1(data9) > 20000){const err44 = {instancePath:instancePath+"/observed_outcome",schemaPath:"#/$defs/Text/maxLength",keyword:"maxLength",params:{limit: 20000},schema:20000,parentSchema:schema35,data:data9};if(vErrors === null){vErrors = [err44];}else {vErrors.push(err44);}errors++;}if(!pattern5.test(data9)){const err45 = {instancePath:instancePath+"/observed_outcome",schemaPath:"#/$defs/Text/pattern",keyword:"pattern",params:{pattern: "\\S"},schema:"\\S",parentSchema:schema35,data:data9};if(vErrors === null){vErrors = [err45];}else {vErrors.push(err45);}errors++;}}else {const err46 = {instancePath:instancePath+"/observed_outcome",schemaPath:"#/$defs/Text/type",keyword:"type",params:{type: "string"},schema:schema35.type,parentSchema:schema35,data:data9};if(vErrors === null){vErrors = [err46];}else {vErrors.push(err46);}errors++;}}if(data.result_state !== undefined){let data10 = data.result_state;if(typeof data10 !== "string"){const err47 = {instancePath:instancePath+"/result_state",schemaPath:"#/$defs/ResultState/type",keyword:"type",params:{type: "string"},schema:schema109.type,parentSchema:schema109,data:data10};if(vErrors === null){vErrors = [err47];}else {vErrors.push(err47);}errors++;}if(!(((((data10 === "pass") || (data10 === "fail")) || (data10 === "indeterminate")) || (data10 === "not_applicable")) || (data10 === "stopped"))){const err48 = {instancePath:instancePath+"/result_state",schemaPath:"#/$defs/ResultState/enum",keyword:"enum",params:{allowedValues: schema109.enum},schema:schema109.enum,parentSchema:schema109,data:data10};if(vErrors === null){vErrors = [err48];}else {vErrors.push(err48);}errors++;}}if(data.output_type !== undefined){let data11 = data.output_type;if(typeof data11 !== "string"){const err49 = {instancePath:instancePath+"/output_type",schemaPath:"#/properties/output_type/type",keyword:"type",params:{type: "string"},schema:schema179.properties.output_type.type,parentSchema:schema179.properties.output_type,data:data11};if(vErrors === null){vErrors = [err49];}else {vErrors.push(err49);}errors++;}if(!(data11 === "characterization")){const err50 = {instancePath:instancePath+"/output_type",schemaPath:"#/properties/output_type/enum",keyword:"enum",params:{allowedValues: schema179.properties.output_type.enum},schema:schema179.properties.output_type.enum,parentSchema:schema179.properties.output_type,data:data11};if(vErrors === null){vErrors = [err50];}else {vErrors.push(err50);}errors++;}}if(data.positive_control !== undefined){let data12 = data.positive_control;if(typeof data12 === "string"){if(func1(data12) > 20000){const err51 = {instancePath:instancePath+"/positive_control",schemaPath:"#/$defs/Text/maxLength",keyword:"maxLength",params:{limit: 20000},schema:20000,parentSchema:schema35,data:data12};if(vErrors === null){vErrors = [err51];}else {vErrors.push(err51);}errors++;}if(!pattern5.test(data12)){const err52 = {instancePath:instancePath+"/positive_control",schemaPath:"#/$defs/Text/pattern",keyword:"pattern",params:{pattern: "\\S"},schema:"\\S",parentSchema:schema35,data:data12};if(vErrors === null){vErrors = [err52];}else {vErrors.push(err52);}errors++;}}else {const err53 = {instancePath:instancePath+"/positive_control",schemaPath:"#/$defs/Text/type",keyword:"type",params:{type: "string"},schema:schema35.type,parentSchema:schema35,data:data12};if(vErrors === null){vErrors = [err53];}else {vErrors.push(err53);}errors++;}}if(data.negative_control !== undefined){let data13 = data.negative_control;if(typeof data13 === "string"){if(func1(data13) > 20000){const err54 = {instancePath:instancePath+"/negative_control",schemaPath:"#/$defs/Text/maxLength",keyword:"maxLength",params:{limit: 20000},schema:20000,parentSchema:schema35,data:data13};if(vErrors === null){vErrors = [err54];}else {vErrors.push(err54);}errors++;}if(!pattern5.test(data13)){const err55 = {instancePath:instancePath+"/negative_control",schemaPath:"#/$defs/Text/pattern",keyword:"pattern",params:{pattern: "\\S"},schema:"\\S",parentSchema:schema35,data:data13};if(vErrors === null){vErrors = [err55];}else {vErrors.push(err55);}errors++;}}else {const err56 = {instancePath:instancePath+"/negative_control",schemaPath:"#/$defs/Text/type",keyword:"type",params:{type: "string"},schema:schema35.type,parentSchema:schema35,data:data13};if(vErrors === null){vErrors = [err56];}else {vErrors.push(err56);}errors++;}}if(data.evidence_producer !== undefined){let data14 = data.evidence_producer;if(typeof data14 === "string"){if(func1(data14) > 20000){const err57 = {instancePath:instancePath+"/evidence_producer",schemaPath:"#/$defs/Text/maxLength",keyword:"maxLength",params:{limit: 20000},schema:20000,parentSchema:schema35,data:data14};if(vErrors === null){vErrors = [err57];}else {vErrors.push(err57);}errors++;}if(!pattern5.test(data14)){const err58 = {instancePath:instancePath+"/evidence_producer",schemaPath:"#/$defs/Text/pattern",keyword:"pattern",params:{pattern: "\\S"},schema:"\\S",parentSchema:schema35,data:data14};if(vErrors === null){vErrors = [err58];}else {vErrors.push(err58);}errors++;}}else {const err59 = {instancePath:instancePath+"/evidence_producer",schemaPath:"#/$defs/Text/type",keyword:"type",params:{type: "string"},schema:schema35.type,parentSchema:schema35,data:data14};if(vErrors === null){vErrors = [err59];}else {vErrors.push(err59);}errors++;}}if(data.evidence_digest !== undefined){let data15 = data.evidence_digest;if(typeof data15 === "string"){if(!pattern35.test(data15)){const err60 = {instancePath:instancePath+"/evidence_digest",schemaPath:"#/$defs/Digest/pattern",keyword:"pattern",params:{pattern: "^[0-9a-f]{64}$"},schema:"^[0-9a-f]{64}$",parentSchema:schema94,data:data15};if(vErrors === null){vErrors = [err60];}else {vErrors.push(err60);}errors++;}}else {const err61 = {instancePath:instancePath+"/evidence_digest",schemaPath:"#/$defs/Digest/type",keyword:"type",params:{type: "string"},schema:schema94.type,parentSchema:schema94,data:data15};if(vErrors === null){vErrors = [err61];}else {vErrors.push(err61);}errors++;}}if(data.classification !== undefined){let data16 = data.classification;if(typeof data16 !== "string"){const err62 = {instancePath:instancePath+"/classification",schemaPath:"#/$defs/Classification/type",keyword:"type",params:{type: "string"},schema:schema39.type,parentSchema:schema39,data:data16};if(vErrors === null){vErrors = [err62];}else {vErrors.push(err62);}errors++;}if(!(((data16 === "simulation") || (data16 === "staging")) || (data16 === "authorized_live_characterization"))){const err63 = {instancePath:instancePath+"/classification",schemaPath:"#/$defs/Classification/enum",keyword:"enum",params:{allowedValues: schema39.enum},schema:schema39.enum,parentSchema:schema39,data:data16};if(vErrors === null){vErrors = [err63];}else {vErrors.push(err63);}errors++;}}if(data.claim_ceiling !== undefined){let data17 = data.claim_ceiling;if(typeof data17 === "string"){if(func1(data17) > 20000){const err64 = {instancePath:instancePath+"/claim_ceiling",schemaPath:"#/$defs/Text/maxLength",keyword:"maxLength",params:{limit: 20000},schema:20000,parentSchema:schema35,data:data17};if(vErrors === null){vErrors = [err64];}else {vErrors.push(err64);}errors++;}if(!pattern5.test(data17)){const err65 = {instancePath:instancePath+"/claim_ceiling",schemaPath:"#/$defs/Text/pattern",keyword:"pattern",params:{pattern: "\\S"},schema:"\\S",parentSchema:schema35,data:data17};if(vErrors === null){vErrors = [err65];}else {vErrors.push(err65);}errors++;}}else {const err66 = {instancePath:instancePath+"/claim_ceiling",schemaPath:"#/$defs/Text/type",keyword:"type",params:{type: "string"},schema:schema35.type,parentSchema:schema35,data:data17};if(vErrors === null){vErrors = [err66];}else {vErrors.push(err66);}errors++;}}}else {const err67 = {instancePath,schemaPath:"#/type",keyword:"type",params:{type: "object"},schema:schema179.type,parentSchema:schema179,data};if(vErrors === null){vErrors = [err67];}else {vErrors.push(err67);}errors++;}validate87.errors = vErrors;return errors === 0;}validate87.evaluated = {"props":true,"dynamicProps":false,"dynamicItems":false};exports.FN = validate88;const schema197 = {"type":"object","additionalProperties":false,"required":["format","release","target","profiles","digests","cases","commands","claim_ceiling"],"properties":{"format":{"$ref":"#/$defs/FormatVersion"},"release":{"$ref":"#/$defs/Version"},"target":{"type":"object","additionalProperties":false,"required":["name","kind","classification"],"properties":{"name":{"$ref":"#/$defs/Name"},"kind":{"$ref":"#/$defs/TargetKind"},"classification":{"$ref":"#/$defs/Classification"}}},"profiles":{"type":"array","items":{"$ref":"#/$defs/ProfileReference"}},"digests":{"type":"object","additionalProperties":false,"required":["manifest","bundle","target_configuration","characterization","evidence_index","policy","viewer","coverage_matrix"],"properties":{"manifest":{"$ref":"#/$defs/Digest"},"bundle":{"$ref":"#/$defs/Digest"},"target_configuration":{"$ref":"#/$defs/Digest"},"characterization":{"$ref":"#/$defs/Digest"},"evidence_index":{"$ref":"#/$defs/Digest"},"policy":{"$ref":"#/$defs/Digest"},"viewer":{"$ref":"#/$defs/Digest"},"coverage_matrix":{"$ref":"#/$defs/Digest"}}},"cases":{"type":"array","items":{"type":"object","additionalProperties":false,"required":["case_id","result_state","accepted"],"properties":{"case_id":{"$ref":"#/$defs/CaseId"},"result_state":{"$ref":"#/$defs/CaseState"},"accepted":{"type":"boolean"},"acceptance":{"$ref":"#/$defs/Acceptance"}}}},"commands":{"type":"object","additionalProperties":false,"required":["verify","reproduce"],"properties":{"verify":{"$ref":"#/$defs/Text"},"reproduce":{"$ref":"#/$defs/Text"}}},"claim_ceiling":{"$ref":"#/$defs/Text"}}};const schema212 = {"enum":["pass","fail","indeterminate","not_applicable","stopped","not_run"],"title":"a result state","type":"string"};function validate88(data, {instancePath="", parentData, parentDataProperty, rootData=data, dynamicAnchors={}}={}){let vErrors = null;let errors = 0;const evaluated0 = validate88.evaluated;if(evaluated0.dynamicProps){evaluated0.props = undefined;}if(evaluated0.dynamicItems){evaluated0.items = undefined;}if(data && typeof data == "object" && !Array.isArray(data)){if(data.format === undefined){const err0 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "format"},schema:schema197.required,parentSchema:schema197,data};if(vErrors === null){vErrors = [err0];}else {vErrors.push(err0);}errors++;}if(data.release === undefined){const err1 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "release"},schema:schema197.required,parentSchema:schema197,data};if(vErrors === null){vErrors = [err1];}else {vErrors.push(err1);}errors++;}if(data.target === undefined){const err2 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "target"},schema:schema197.required,parentSchema:schema197,data};if(vErrors === null){vErrors = [err2];}else {vErrors.push(err2);}errors++;}if(data.profiles === undefined){const err3 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "profiles"},schema:schema197.required,parentSchema:schema197,data};if(vErrors === null){vErrors = [err3];}else {vErrors.push(err3);}errors++;}if(data.digests === undefined){const err4 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "digests"},schema:schema197.required,parentSchema:schema197,data};if(vErrors === null){vErrors = [err4];}else {vErrors.push(err4);}errors++;}if(data.cases === undefined){const err5 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "cases"},schema:schema197.required,parentSchema:schema197,data};if(vErrors === null){vErrors = [err5];}else {vErrors.push(err5);}errors++;}if(data.commands === undefined){const err6 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "commands"},schema:schema197.required,parentSchema:schema197,data};if(vErrors === null){vErrors = [err6];}else {vErrors.push(err6);}errors++;}if(data.claim_ceiling === undefined){const err7 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "claim_ceiling"},schema:schema197.required,parentSchema:schema197,data};if(vErrors === null){vErrors = [err7];}else {vErrors.push(err7);}errors++;}for(const key0 in data){if(!((((((((key0 === "format") || (key0 === "release")) || (key0 === "target")) || (key0 === "profiles")) || (key0 === "digests")) || (key0 === "cases")) || (key0 === "commands")) || (key0 === "claim_ceiling"))){const err8 = {instancePath,schemaPath:"#/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key0},schema:false,parentSchema:schema197,data};if(vErrors === null){vErrors = [err8];}else {vErrors.push(err8);}errors++;}}if(data.format !== undefined){let data0 = data.format;if(!(((typeof data0 == "number") && (!(data0 % 1) && !isNaN(data0))) && (isFinite(data0)))){const err9 = {instancePath:instancePath+"/format",schemaPath:"#/$defs/FormatVersion/type",keyword:"type",params:{type: "integer"},schema:schema33.type,parentSchema:schema33,data:data0};if(vErrors === null){vErrors = [err9];}else {vErrors.push(err9);}errors++;}if(1 !== data0){const err10 = {instancePath:instancePath+"/format",schemaPath:"#/$defs/FormatVersion/const",keyword:"const",params:{allowedValue: 1},schema:1,parentSchema:schema33,data:data0};if(vErrors === null){vErrors = [err10];}else {vErrors.push(err10);}errors++;}}if(data.release !== undefined){let data1 = data.release;if(typeof data1 === "string"){if(!pattern4.test(data1)){const err11 = {instancePath:instancePath+"/release",schemaPath:"#/$defs/Version/pattern",keyword:"pattern",params:{pattern: "^v?\\d{1,9}(\\.\\d{1,9}){0,2}(-[0-9A-Za-z.-]{1,40})?$"},schema:"^v?\\d{1,9}(\\.\\d{1,9}){0,2}(-[0-9A-Za-z.-]{1,40})?$",parentSchema:schema34,data:data1};if(vErrors === null){vErrors = [err11];}else {vErrors.push(err11);}errors++;}}else {const err12 = {instancePath:instancePath+"/release",schemaPath:"#/$defs/Version/type",keyword:"type",params:{type: "string"},schema:schema34.type,parentSchema:schema34,data:data1};if(vErrors === null){vErrors = [err12];}else {vErrors.push(err12);}errors++;}}if(data.target !== undefined){let data2 = data.target;if(data2 && typeof data2 == "object" && !Array.isArray(data2)){if(data2.name === undefined){const err13 = {instancePath:instancePath+"/target",schemaPath:"#/properties/target/required",keyword:"required",params:{missingProperty: "name"},schema:schema197.properties.target.required,parentSchema:schema197.properties.target,data:data2};if(vErrors === null){vErrors = [err13];}else {vErrors.push(err13);}errors++;}if(data2.kind === undefined){const err14 = {instancePath:instancePath+"/target",schemaPath:"#/properties/target/required",keyword:"required",params:{missingProperty: "kind"},schema:schema197.properties.target.required,parentSchema:schema197.properties.target,data:data2};if(vErrors === null){vErrors = [err14];}else {vErrors.push(err14);}errors++;}if(data2.classification === undefined){const err15 = {instancePath:instancePath+"/target",schemaPath:"#/properties/target/required",keyword:"required",params:{missingProperty: "classification"},schema:schema197.properties.target.required,parentSchema:schema197.properties.target,data:data2};if(vErrors === null){vErrors = [err15];}else {vErrors.push(err15);}errors++;}for(const key1 in data2){if(!(((key1 === "name") || (key1 === "kind")) || (key1 === "classification"))){const err16 = {instancePath:instancePath+"/target",schemaPath:"#/properties/target/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key1},schema:false,parentSchema:schema197.properties.target,data:data2};if(vErrors === null){vErrors = [err16];}else {vErrors.push(err16);}errors++;}}if(data2.name !== undefined){let data3 = data2.name;if(typeof data3 === "string"){if(!pattern7.test(data3)){const err17 = {instancePath:instancePath+"/target/name",schemaPath:"#/$defs/Name/pattern",keyword:"pattern",params:{pattern: "^[\\p{L}\\p{N}][\\p{L}\\p{N}\\p{M}._ -]{0,63}$"},schema:"^[\\p{L}\\p{N}][\\p{L}\\p{N}\\p{M}._ -]{0,63}$",parentSchema:schema38,data:data3};if(vErrors === null){vErrors = [err17];}else {vErrors.push(err17);}errors++;}}else {const err18 = {instancePath:instancePath+"/target/name",schemaPath:"#/$defs/Name/type",keyword:"type",params:{type: "string"},schema:schema38.type,parentSchema:schema38,data:data3};if(vErrors === null){vErrors = [err18];}else {vErrors.push(err18);}errors++;}}if(data2.kind !== undefined){let data4 = data2.kind;if(typeof data4 !== "string"){const err19 = {instancePath:instancePath+"/target/kind",schemaPath:"#/$defs/TargetKind/type",keyword:"type",params:{type: "string"},schema:schema40.type,parentSchema:schema40,data:data4};if(vErrors === null){vErrors = [err19];}else {vErrors.push(err19);}errors++;}if(!((data4 === "synthetic") || (data4 === "recorded"))){const err20 = {instancePath:instancePath+"/target/kind",schemaPath:"#/$defs/TargetKind/enum",keyword:"enum",params:{allowedValues: schema40.enum},schema:schema40.enum,parentSchema:schema40,data:data4};if(vErrors === null){vErrors = [err20];}else {vErrors.push(err20);}errors++;}}if(data2.classification !== undefined){let data5 = data2.classification;if(typeof data5 !== "string"){const err21 = {instancePath:instancePath+"/target/classification",schemaPath:"#/$defs/Classification/type",keyword:"type",params:{type: "string"},schema:schema39.type,parentSchema:schema39,data:data5};if(vErrors === null){vErrors = [err21];}else {vErrors.push(err21);}errors++;}if(!(((data5 === "simulation") || (data5 === "staging")) || (data5 === "authorized_live_characterization"))){const err22 = {instancePath:instancePath+"/target/classification",schemaPath:"#/$defs/Classification/enum",keyword:"enum",params:{allowedValues: schema39.enum},schema:schema39.enum,parentSchema:schema39,data:data5};if(vErrors === null){vErrors = [err22];}else {vErrors.push(err22);}errors++;}}}else {const err23 = {instancePath:instancePath+"/target",schemaPath:"#/properties/target/type",keyword:"type",params:{type: "object"},schema:schema197.properties.target.type,parentSchema:schema197.properties.target,data:data2};if(vErrors === null){vErrors = [err23];}else {vErrors.push(err23);}errors++;}}if(data.profiles !== undefined){let data6 = data.profiles;if(Array.isArray(data6)){const len0 = data6.length;for(let i0=0; i0<len0; i0++){if(!(validate48(data6[i0], {instancePath:instancePath+"/profiles/" + i0,parentData:data6,parentDataProperty:i0,rootData,dynamicAnchors}))){vErrors = vErrors === null ? validate48.errors : vErrors.concat(validate48.errors);errors = vErrors.length;}}}else {const err24 = {instancePath:instancePath+"/profiles",schemaPath:"#/properties/profiles/type",keyword:"type",params:{type: "array"},schema:schema197.properties.profiles.type,parentSchema:schema197.properties.profiles,data:data6};if(vErrors === null){vErrors = [err24];}else {vErrors.push(err24);}errors++;}}if(data.digests !== undefined){let data8 = data.digests;if(data8 && typeof data8 == "object" && !Array.isArray(data8)){if(data8.manifest === undefined){const err25 = {instancePath:instancePath+"/digests",schemaPath:"#/properties/digests/required",keyword:"required",params:{missingProperty: "manifest"},schema:schema197.properties.digests.required,parentSchema:schema197.properties.digests,data:data8};if(vErrors === null){vErrors = [err25];}else {vErrors.push(err25);}errors++;}if(data8.bundle === undefined){const err26 = {instancePath:instancePath+"/digests",schemaPath:"#/properties/digests/required",keyword:"required",params:{missingProperty: "bundle"},schema:schema197.properties.digests.required,parentSchema:schema197.properties.digests,data:data8};if(vErrors === null){vErrors = [err26];}else {vErrors.push(err26);}errors++;}if(data8.target_configuration === undefined){const err27 = {instancePath:instancePath+"/digests",schemaPath:"#/properties/digests/required",keyword:"required",params:{missingProperty: "target_configuration"},schema:schema197.properties.digests.required,parentSchema:schema197.properties.digests,data:data8};if(vErrors === null){vErrors = [err27];}else {vErrors.push(err27);}errors++;}if(data8.characterization === undefined){const err28 = {instancePath:instancePath+"/digests",schemaPath:"#/properties/digests/required",keyword:"required",params:{missingProperty: "characterization"},schema:schema197.properties.digests.required,parentSchema:schema197.properties.digests,data:data8};if(vErrors === null){vErrors = [err28];}else {vErrors.push(err28);}errors++;}if(data8.evidence_index === undefined){const err29 = {instancePath:instancePath+"/digests",schemaPath:"#/properties/digests/required",keyword:"required",params:{missingProperty: "evidence_index"},schema:schema197.properties.digests.required,parentSchema:schema197.properties.digests,data:data8};if(vErrors === null){vErrors = [err29];}else {vErrors.push(err29);}errors++;}if(data8.policy === undefined){const err30 = {instancePath:instancePath+"/digests",schemaPath:"#/properties/digests/required",keyword:"required",params:{missingProperty: "policy"},schema:schema197.properties.digests.required,parentSchema:schema197.properties.digests,data:data8};if(vErrors === null){vErrors = [err30];}else {vErrors.push(err30);}errors++;}if(data8.viewer === undefined){const err31 = {instancePath:instancePath+"/digests",schemaPath:"#/properties/digests/required",keyword:"required",params:{missingProperty: "viewer"},schema:schema197.properties.digests.required,parentSchema:schema197.properties.digests,data:data8};if(vErrors === null){vErrors = [err31];}else {vErrors.push(err31);}errors++;}if(data8.coverage_matrix === undefined){const err32 = {instancePath:instancePath+"/digests",schemaPath:"#/properties/digests/required",keyword:"required",params:{missingProperty: "coverage_matrix"},schema:schema197.properties.digests.required,parentSchema:schema197.properties.digests,data:data8};if(vErrors === null){vErrors = [err32];}else {vErrors.push(err32);}errors++;}for(const key2 in data8){if(!((((((((key2 === "manifest") || (key2 === "bundle")) || (key2 === "target_configuration")) || (key2 === "characterization")) || (key2 === "evidence_index")) || (key2 === "policy")) || (key2 === "viewer")) || (key2 === "coverage_matrix"))){const err33 = {instancePath:instancePath+"/digests",schemaPath:"#/properties/digests/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key2},schema:false,parentSchema:schema197.properties.digests,data:data8};if(vErrors === null){vErrors = [err33];}else {vErrors.push(err33);}errors++;}}if(data8.manifest !== undefined){let data9 = data8.manifest;if(typeof data9 === "string"){if(!pattern35.test(data9)){const err34 = {instancePath:instancePath+"/digests/manifest",schemaPath:"#/$defs/Digest/pattern",keyword:"pattern",params:{pattern: "^[0-9a-f]{64}$"},schema:"^[0-9a-f]{64}$",parentSchema:schema94,data:data9};if(vErrors === null){vErrors = [err34];}else {vErrors.push(err34);}errors++;}}else {const err35 = {instancePath:instancePath+"/digests/manifest",schemaPath:"#/$defs/Digest/type",keyword:"type",params:{type: "string"},schema:schema94.type,parentSchema:schema94,data:data9};if(vErrors === null){vErrors = [err35];}else {vErrors.push(err35);}errors++;}}if(data8.bundle !== undefined){let data10 = data8.bundle;if(typeof data10 === "string"){if(!pattern35.test(data10)){const err36 = {instancePath:instancePath+"/digests/bundle",schemaPath:"#/$defs/Digest/pattern",keyword:"pattern",params:{pattern: "^[0-9a-f]{64}$"},schema:"^[0-9a-f]{64}$",parentSchema:schema94,data:data10};if(vErrors === null){vErrors = [err36];}else {vErrors.push(err36);}errors++;}}else {const err37 = {instancePath:instancePath+"/digests/bundle",schemaPath:"#/$defs/Digest/type",keyword:"type",params:{type: "string"},schema:schema94.type,parentSchema:schema94,data:data10};if(vErrors === null){vErrors = [err37];}else {vErrors.push(err37);}errors++;}}if(data8.target_configuration !== undefined){let data11 = data8.target_configuration;if(typeof data11 === "string"){if(!pattern35.test(data11)){const err38 = {instancePath:instancePath+"/digests/target_configuration",schemaPath:"#/$defs/Digest/pattern",keyword:"pattern",params:{pattern: "^[0-9a-f]{64}$"},schema:"^[0-9a-f]{64}$",parentSchema:schema94,data:data11};if(vErrors === null){vErrors = [err38];}else {vErrors.push(err38);}errors++;}}else {const err39 = {instancePath:instancePath+"/digests/target_configuration",schemaPath:"#/$defs/Digest/type",keyword:"type",params:{type: "string"},schema:schema94.type,parentSchema:schema94,data:data11};if(vErrors === null){vErrors = [err39];}else {vErrors.push(err39);}errors++;}}if(data8.characterization !== undefined){let data12 = data8.characterization;if(typeof data12 === "string"){if(!pattern35.test(data12)){const err40 = {instancePath:instancePath+"/digests/characterization",schemaPath:"#/$defs/Digest/pattern",keyword:"pattern",params:{pattern: "^[0-9a-f]{64}$"},schema:"^[0-9a-f]{64}$",parentSchema:schema94,data:data12};if(vErrors === null){vErrors = [err40];}else {vErrors.push(err40);}errors++;}}else {const err41 = {instancePath:instancePath+"/digests/characterization",schemaPath:"#/$defs/Digest/type",keyword:"type",params:{type: "string"},schema:schema94.type,parentSchema:schema94,data:data12};if(vErrors === null){vErrors = [err41];}else {vErrors.push(err41);}errors++;}}if(data8.evidence_index !== undefined){let data13 = data8.evidence_index;if(typeof data13 === "string"){if(!pattern35.test(data13)){const err42 = {instancePath:instancePath+"/digests/evidence_index",schemaPath:"#/$defs/Digest/pattern",keyword:"pattern",params:{pattern: "^[0-9a-f]{64}$"},schema:"^[0-9a-f]{64}$",parentSchema:schema94,data:data13};if(vErrors === null){vErrors = [err42];}else {vErrors.push(err42);}errors++;}}else {const err43 = {instancePath:instancePath+"/digests/evidence_index",schemaPath:"#/$defs/Digest/type",keyword:"type",params:{type: "string"},schema:schema94.type,parentSchema:schema94,data:data13};if(vErrors === null){vErrors = [err43];}else {vErrors.push(err43);}errors++;}}if(data8.policy !== undefined){let data14 = data8.policy;if(typeof data14 === "string"){if(!pattern35.test(data14)){const err44 = {instancePath:instancePath+"/digests/policy",schemaPath:"#/$defs/Digest/pattern",keyword:"pattern",params:{pattern: "^[0-9a-f]{64}$"},schema:"^[0-9a-f]{64}$",parentSchema:schema94,data:data14};if(vErrors === null){vErrors = [err44];}else {vErrors.push(err44);}errors++;}}else {const err45 = {instancePath:instancePath+"/digests/policy",schemaPath:"#/$defs/Digest/type",keyword:"type",params:{type: "string"},schema:schema94.type,parentSchema:schema94,data:data14};if(vErrors === null){vErrors = [err45];}else {vErrors.push(err45);}errors++;}}if(data8.viewer !== undefined){let data15 = data8.viewer;if(typeof data15 === "string"){if(!pattern35.test(data15)){const err46 = {instancePath:instancePath+"/digests/viewer",schemaPath:"#/$defs/Digest/pattern",keyword:"pattern",params:{pattern: "^[0-9a-f]{64}$"},schema:"^[0-9a-f]{64}$",parentSchema:schema94,data:data15};if(vErrors === null){vErrors = [err46];}else {vErrors.push(err46);}errors++;}}else {const err47 = {instancePath:instancePath+"/digests/viewer",schemaPath:"#/$defs/Digest/type",keyword:"type",params:{type: "string"},schema:schema94.type,parentSchema:schema94,data:data15};if(vErrors === null){vErrors = [err47];}else {vErrors.push(err47);}errors++;}}if(data8.coverage_matrix !== undefined){let data16 = data8.coverage_matrix;if(typeof data16 === "string"){if(!pattern35.test(data16)){const err48 = {instancePath:instancePath+"/digests/coverage_matrix",schemaPath:"#/$defs/Digest/pattern",keyword:"pattern",params:{pattern: "^[0-9a-f]{64}$"},schema:"^[0-9a-f]{64}$",parentSchema:schema94,data:data16};if(vErrors === null){vErrors = [err48];}else {vErrors.push(err48);}errors++;}}else {const err49 = {instancePath:instancePath+"/digests/coverage_matrix",schemaPath:"#/$defs/Digest/type",keyword:"type",params:{type: "string"},schema:schema94.type,parentSchema:schema94,data:data16};if(vErrors === null){vErrors = [err49];}else {vErrors.push(err49);}errors++;}}}else {const err50 = {instancePath:instancePath+"/digests",schemaPath:"#/properties/digests/type",keyword:"type",params:{type: "object"},schema:schema197.properties.digests.type,parentSchema:schema197.properties.digests,data:data8};if(vErrors === null){vErrors = [err50];}else {vErrors.push(err50);}errors++;}}if(data.cases !== undefined){let data17 = data.cases;if(Array.isArray(data17)){const len1 = data17.length;for(let i1=0; i1<len1; i1++){let data18 = data17[i1];if(data18 && typeof data18 == "object" && !Array.isArray(data18)){if(data18.case_id === undefined){const err51 = {instancePath:instancePath+"/cases/" + i1,schemaPath:"#/properties/cases/items/required",keyword:"required",params:{missingProperty: "case_id"},schema:schema197.properties.cases.items.required,parentSchema:schema197.properties.cases.items,data:data18};if(vErrors === null){vErrors = [err51];}else {vErrors.push(err51);}errors++;}if(data18.result_state === undefined){const err52 = {instancePath:instancePath+"/cases/" + i1,schemaPath:"#/properties/cases/items/required",keyword:"required",params:{missingProperty: "result_state"},schema:schema197.properties.cases.items.required,parentSchema:schema197.properties.cases.items,data:data18};if(vErrors === null){vErrors = [err52];}else {vErrors.push(err52);}errors++;}if(data18.accepted === undefined){const err53 = {instancePath:instancePath+"/cases/" + i1,schemaPath:"#/properties/cases/items/required",keyword:"required",params:{missingProperty: "accepted"},schema:schema197.properties.cases.items.required,parentSchema:schema197.properties.cases.items,data:data18};if(vErrors === null){vErrors = [err53];}else {vErrors.push(err53);}errors++;}for(const key3 in data18){if(!((((key3 === "case_id") || (key3 === "result_state")) || (key3 === "accepted")) || (key3 === "acceptance"))){const err54 = {instancePath:instancePath+"/cases/" + i1,schemaPath:"#/properties/cases/items/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key3},schema:false,parentSchema:schema197.properties.cases.items,data:data18};if(vErrors === null){vErrors = [err54];}else {vErrors.push(err54);}errors++;}}if(data18.case_id !== undefined){let data19 = data18.case_id;if(typeof data19 === "string"){if(!pattern17.test(data19)){const err55 = {instancePath:instancePath+"/cases/" + i1+"/case_id",schemaPath:"#/$defs/CaseId/pattern",keyword:"pattern",params:{pattern: "^[A-Z][A-Z0-9]{0,15}(-[A-Z0-9]{1,16}){1,3}$"},schema:"^[A-Z][A-Z0-9]{0,15}(-[A-Z0-9]{1,16}){1,3}$",parentSchema:schema69,data:data19};if(vErrors === null){vErrors = [err55];}else {vErrors.push(err55);}errors++;}}else {const err56 = {instancePath:instancePath+"/cases/" + i1+"/case_id",schemaPath:"#/$defs/CaseId/type",keyword:"type",params:{type: "string"},schema:schema69.type,parentSchema:schema69,data:data19};if(vErrors === null){vErrors = [err56];}else {vErrors.push(err56);}errors++;}}if(data18.result_state !== undefined){let data20 = data18.result_state;if(typeof data20 !== "string"){const err57 = {instancePath:instancePath+"/cases/" + i1+"/result_state",schemaPath:"#/$defs/CaseState/type",keyword:"type",params:{type: "string"},schema:schema212.type,parentSchema:schema212,data:data20};if(vErrors === null){vErrors = [err57];}else {vErrors.push(err57);}errors++;}if(!((((((data20 === "pass") || (data20 === "fail")) || (data20 === "indeterminate")) || (data20 === "not_applicable")) || (data20 === "stopped")) || (data20 === "not_run"))){const err58 = {instancePath:instancePath+"/cases/" + i1+"/result_state",schemaPath:"#/$defs/CaseState/enum",keyword:"enum",params:{allowedValues: schema212.enum},schema:schema212.enum,parentSchema:schema212,data:data20};if(vErrors === null){vErrors = [err58];}else {vErrors.push(err58);}errors++;}}if(data18.accepted !== undefined){let data21 = data18.accepted;if(typeof data21 !== "boolean"){const err59 = {instancePath:instancePath+"/cases/" + i1+"/accepted",schemaPath:"#/properties/cases/items/properties/accepted/type",keyword:"type",params:{type: "boolean"},schema:schema197.properties.cases.items.properties.accepted.type,parentSchema:schema197.properties.cases.items.properties.accepted,data:data21};if(vErrors === null){vErrors = [err59];}else {vErrors.push(err59);}errors++;}}if(data18.acceptance !== undefined){if(!(validate39(data18.acceptance, {instancePath:instancePath+"/cases/" + i1+"/acceptance",parentData:data18,parentDataProperty:"acceptance",rootData,dynamicAnchors}))){vErrors = vErrors === null ? validate39.errors : vErrors.concat(validate39.errors);errors = vErrors.length;}}}else {const err60 = {instancePath:instancePath+"/cases/" + i1,schemaPath:"#/properties/cases/items/type",keyword:"type",params:{type: "object"},schema:schema197.properties.cases.items.type,parentSchema:schema197.properties.cases.items,data:data18};if(vErrors === null){vErrors = [err60];}else {vErrors.push(err60);}errors++;}}}else {const err61 = {instancePath:instancePath+"/cases",schemaPath:"#/properties/cases/type",keyword:"type",params:{type: "array"},schema:schema197.properties.cases.type,parentSchema:schema197.properties.cases,data:data17};if(vErrors === null){vErrors = [err61];}else {vErrors.push(err61);}errors++;}}if(data.commands !== undefined){let data23 = data.commands;if(data23 && typeof data23 == "object" && !Array.isArray(data23)){if(data23.verify === undefined){const err62 = {instancePath:instancePath+"/commands",schemaPath:"#/properties/commands/required",keyword:"required",params:{missingProperty: "verify"},schema:schema197.properties.commands.required,parentSchema:schema197.properties.commands,data:data23};if(vErrors === null){vErrors = [err62];}else {vErrors.push(err62);}errors++;}if(data23.reproduce === undefined){const err63 = {instancePath:instancePath+"/commands",schemaPath:"#/properties/commands/required",keyword:"required",params:{missingProperty: "reproduce"},schema:schema197.properties.commands.required,parentSchema:schema197.properties.commands,data:data23};if(vErrors === null){vErrors = [err63];}else {vErrors.push(err63);}errors++;}for(const key4 in data23){if(!((key4 === "verify") || (key4 === "reproduce"))){const err64 = {instancePath:instancePath+"/commands",schemaPath:"#/properties/commands/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key4},schema:false,parentSchema:schema197.properties.commands,data:data23};if(vErrors === null){vErrors = [err64];}else {vErrors.push(err64);}errors++;}}if(data23.verify !== undefined){let data24 = data23.verify;if(typeof data24 === "string"){if(func1(data24) > 20000){const err65 = {instancePath:instancePath+"/commands/verify",schemaPath:"#/$defs/Text/maxLength",keyword:"maxLength",params:{limit: 20000},schema:20000,parentSchema:schema35,data:data24};if(vErrors === null){vErrors = [err65];}else {vErrors.push(err65);}errors++;}if(!pattern5.test(data24)){const err66 = {instancePath:instancePath+"/commands/verify",schemaPath:"#/$defs/Text/pattern",keyword:"pattern",params:{pattern: "\\S"},schema:"\\S",parentSchema:schema35,data:data24};if(vErrors === null){vErrors = [err66];}else {vErrors.push(err66);}errors++;}}else {const err67 = {instancePath:instancePath+"/commands/verify",schemaPath:"#/$defs/Text/type",keyword:"type",params:{type: "string"},schema:schema35.type,parentSchema:schema35,data:data24};if(vErrors === null){vErrors = [err67];}else {vErrors.push(err67);}errors++;}}if(data23.reproduce !== undefined){let data25 = data23.reproduce;if(typeof data25 === "string"){if(func1(data25) > 20000){const err68 = {instancePath:instancePath+"/commands/reproduce",schemaPath:"#/$defs/Text/maxLength",keyword:"maxLength",params:{limit: 20000},schema:20000,parentSchema:schema35,data:data25};if(vErrors === null){vErrors = [err68];}else {vErrors.push(err68);}errors++;}if(!pattern5.test(data25)){const err69 = {instancePath:instancePath+"/commands/reproduce",schemaPath:"#/$defs/Text/pattern",keyword:"pattern",params:{pattern: "\\S"},schema:"\\S",parentSchema:schema35,data:data25};if(vErrors === null){vErrors = [err69];}else {vErrors.push(err69);}errors++;}}else {const err70 = {instancePath:instancePath+"/commands/reproduce",schemaPath:"#/$defs/Text/type",keyword:"type",params:{type: "string"},schema:schema35.type,parentSchema:schema35,data:data25};if(vErrors === null){vErrors = [err70];}else {vErrors.push(err70);}errors++;}}}else {const err71 = {instancePath:instancePath+"/commands",schemaPath:"#/properties/commands/type",keyword:"type",params:{type: "object"},schema:schema197.properties.commands.type,parentSchema:schema197.properties.commands,data:data23};if(vErrors === null){vErrors = [err71];}else {vErrors.push(err71);}errors++;}}if(data.claim_ceiling !== undefined){let data26 = data.claim_ceiling;if(typeof data26 === "string"){if(func1(data26) > 20000){const err72 = {instancePath:instancePath+"/claim_ceiling",schemaPath:"#/$defs/Text/maxLength",keyword:"maxLength",params:{limit: 20000},schema:20000,parentSchema:schema35,data:data26};if(vErrors === null){vErrors = [err72];}else {vErrors.push(err72);}errors++;}if(!pattern5.test(data26)){const err73 = {instancePath:instancePath+"/claim_ceiling",schemaPath:"#/$defs/Text/pattern",keyword:"pattern",params:{pattern: "\\S"},schema:"\\S",parentSchema:schema35,data:data26};if(vErrors === null){vErrors = [err73];}else {vErrors.push(err73);}errors++;}}else {const err74 = {instancePath:instancePath+"/claim_ceiling",schemaPath:"#/$defs/Text/type",keyword:"type",params:{type: "string"},schema:schema35.type,parentSchema:schema35,data:data26};if(vErrors === null){vErrors = [err74];}else {vErrors.push(err74);}errors++;}}}else {const err75 = {instancePath,schemaPath:"#/type",keyword:"type",params:{type: "object"},schema:schema197.type,parentSchema:schema197,data};if(vErrors === null){vErrors = [err75];}else {vErrors.push(err75);}errors++;}validate88.errors = vErrors;return errors === 0;}validate88.evaluated = {"props":true,"dynamicProps":false,"dynamicItems":false};

/***/ }),

/***/ 96682:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   M: () => (/* binding */ dayReadings),
/* harmony export */   Y: () => (/* binding */ instantReading)
/* harmony export */ });
const MONTHS = 'january february march april may june july august september october november december'.split(' ');
function isoDay(year, month, day) {
    return `${year}-${String(month).padStart(2, '0')}-${day.padStart(2, '0')}`;
}
function monthNumber(name) {
    return MONTHS.findIndex((month) => month.startsWith(name.toLowerCase())) + 1;
}
/** Every day that a date could mean, as YYYY-MM-DD: none, one, or two for the likes of 03/04/2027. */
function dayReadings(written) {
    const text = written.trim().replace(/[T ]00:00(:00(\.0+)?)?(Z|\+00:00)?$/, '');
    const plain = text.replace(/(?<=\d)(st|nd|rd|th)\b/i, '').replace(/^(\d{4})(\d\d)(\d\d)$/, '$1-$2-$3');
    const [a = '', b = '', c = '', ...rest] = plain.split(/[-/., ]+/);
    const short = (part) => /^\d\d?$/.test(part);
    const named = (part) => /^[a-z]{3,}$/i.test(part) && monthNumber(part) > 0;
    if (rest.length > 0)
        return [];
    if (/^\d{4}$/.test(a) && short(b) && short(c))
        return [isoDay(a, b, c)];
    if (!/^\d{4}$/.test(c))
        return [];
    if (short(a) && named(b))
        return [isoDay(c, monthNumber(b), a)];
    if (named(a) && short(b))
        return [isoDay(c, monthNumber(a), b)];
    if (!short(a) || !short(b))
        return [];
    return [...new Set([...(Number(b) <= 12 ? [isoDay(c, b, a)] : []), ...(Number(a) <= 12 ? [isoDay(c, a, b)] : [])])];
}
const TIME_WITH_ZONE = /^(.+?)[T ]+(\d\d?):(\d\d)(:\d\d)?([.,]\d+)? ?(?:Z|UTC|GMT|([+-]\d\d):?(\d\d)?)$/i;
/** A day, or a time that names its zone, in UTC. A time without a zone could be any of 26 and gives undefined. */
function instantReading(written) {
    const [, date = written, hour = '0', minute = '00', second = ':00', fraction = '', zone = '+00', zoneMinute = '00'] = TIME_WITH_ZONE.exec(written.trim()) ?? [];
    const [day, other] = dayReadings(date);
    if (day === undefined || other !== undefined || !isRealDay(day))
        return undefined;
    const clock = `${hour.padStart(2, '0')}:${minute}${second}${fraction.replace(',', '.')}`;
    const time = new Date(`${day}T${clock}${zone}:${zoneMinute}`);
    return Number.isNaN(time.getTime()) ? undefined : time.toISOString().replace('.000Z', 'Z');
}
// Date would read 30 February as a day in March.
function isRealDay(day) {
    const midnight = new Date(day);
    return !Number.isNaN(midnight.getTime()) && midnight.toISOString().startsWith(day);
}


/***/ }),

/***/ 10905:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   XX: () => (/* binding */ conflictLine),
/* harmony export */   g7: () => (/* binding */ decodeText),
/* harmony export */   ze: () => (/* binding */ lineFinder)
/* harmony export */ });
/* harmony import */ var node_buffer__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4573);

const MARK = '\ufeff';
/** UTF-8 or UTF-16, with or without a mark. Anything else gives undefined. */
function decodeText(bytes) {
    const bigEndian = (bytes[0] === 0xfe && bytes[1] === 0xff) || (bytes[0] === 0 && bytes[1] !== 0);
    const wide = bigEndian || (bytes[0] === 0xff && bytes[1] === 0xfe) || (bytes[0] !== 0 && bytes[1] === 0);
    if (wide ? bytes.length % 2 === 1 : !(0,node_buffer__WEBPACK_IMPORTED_MODULE_0__.isUtf8)(bytes))
        return undefined;
    const encoding = wide ? 'utf16le' : 'utf8';
    const ordered = (buffer) => (bigEndian ? Buffer.from(buffer).swap16() : buffer);
    const text = ordered(bytes).toString(encoding);
    const mark = text.startsWith(MARK) ? MARK : '';
    return { text: text.slice(mark.length), encode: (changed) => ordered(Buffer.from(mark + changed, encoding)) };
}
/** Gives the line of any offset in the text. */
function lineFinder(text) {
    const starts = [0];
    for (let end = text.indexOf('\n'); end !== -1; end = text.indexOf('\n', end + 1))
        starts.push(end + 1);
    return (offset) => {
        let [low, high] = [0, starts.length];
        while (high - low > 1) {
            const middle = (low + high) >>> 1;
            if ((starts[middle] ?? 0) <= offset)
                low = middle;
            else
                high = middle;
        }
        return low + 1;
    };
}
function conflictLine(text) {
    const offset = text.search(/^<{7}( |\r?$)/m);
    return offset === -1 ? undefined : lineFinder(text)(offset);
}


/***/ }),

/***/ 537:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   i: () => (/* binding */ jsonLines),
/* harmony export */   q: () => (/* binding */ parseJson)
/* harmony export */ });
/* harmony import */ var jsonc_parser__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(99547);
/* harmony import */ var _model_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(12011);
/* harmony import */ var _model_text_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(70271);
/* harmony import */ var _decode_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(10905);
/* harmony import */ var _limits_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(6771);





/** Strict JSON. A repeated key is a fault, since a person would read one value and a program the other. */
function parseJson(text) {
    const { keys, excess } = survey(text);
    if (excess !== undefined)
        return { fault: 'limit', message: excess, line: 1 };
    let value;
    try {
        value = JSON.parse(text);
    }
    catch (error) {
        return firstFault(text) ?? { fault: 'syntax', message: `This is not JSON: ${(0,_model_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .messageOf */ .bD)(error)}.`, line: 1 };
    }
    if (countKeys(value) === keys)
        return { value };
    return firstFault(text) ?? { fault: 'syntax', message: 'A key is repeated.', line: 1 };
}
const [QUOTE, COMMA, COLON, BACKSLASH] = [0x22, 0x2c, 0x3a, 0x5c];
/** Counts before anything is built, so that a hostile file costs no memory. */
function survey(text) {
    let [depth, keys, values] = [0, 0, 0];
    const structure = /["[\]{}:,]/g;
    while (structure.test(text)) {
        const code = text.charCodeAt(structure.lastIndex - 1);
        if (code === QUOTE)
            structure.lastIndex = endOfString(text, structure.lastIndex);
        else if (code === COLON)
            keys++;
        else if (code === COMMA)
            values++;
        else if ((code & 0x1f) === 0x1b)
            [depth, values] = [depth + 1, values + 1];
        else
            depth = Math.max(0, depth - 1);
        if (depth > _limits_js__WEBPACK_IMPORTED_MODULE_4__/* .LIMITS */ .b1.nesting)
            return { keys, excess: `Values are nested more than ${_limits_js__WEBPACK_IMPORTED_MODULE_4__/* .LIMITS */ .b1.nesting} deep.` };
        if (values > _limits_js__WEBPACK_IMPORTED_MODULE_4__/* .LIMITS */ .b1.documentValues)
            return { keys, excess: `There are over ${_limits_js__WEBPACK_IMPORTED_MODULE_4__/* .LIMITS */ .b1.documentValues} values.` };
    }
    return { keys };
}
function endOfString(text, start) {
    for (let end = text.indexOf('"', start); end !== -1; end = text.indexOf('"', end + 1)) {
        let backslashes = 0;
        while (text.charCodeAt(end - backslashes - 1) === BACKSLASH)
            backslashes++;
        if (backslashes % 2 === 0)
            return end + 1;
    }
    return text.length;
}
function countKeys(value) {
    if (typeof value !== 'object' || value === null)
        return 0;
    const children = Object.values(value);
    let count = Array.isArray(value) ? 0 : children.length;
    for (const child of children)
        count += countKeys(child);
    return count;
}
function firstFault(text) {
    let fault;
    const open = [];
    const note = (message, line) => {
        fault ??= { fault: 'syntax', message, line: line + 1 };
    };
    const visitor = {
        onObjectBegin: () => void open.push(new Set()),
        onObjectEnd: () => void open.pop(),
        onObjectProperty(key, _offset, _length, line) {
            if (open.at(-1)?.has(key))
                note(`The key ${(0,_model_text_js__WEBPACK_IMPORTED_MODULE_2__/* .quote */ .hD)(key)} is repeated.`, line);
            open.at(-1)?.add(key);
        },
        onError(code, _offset, _length, line) {
            const cause = (0,jsonc_parser__WEBPACK_IMPORTED_MODULE_0__.printParseErrorCode)(code).replace(/\B[A-Z]/g, ' $&');
            note(`This is not JSON: ${cause.toLowerCase()}.`, line);
        },
    };
    (0,jsonc_parser__WEBPACK_IMPORTED_MODULE_0__.visit)(text, visitor, { disallowComments: true });
    return fault;
}
/** Gives the line of a value, or of its nearest parent that exists. */
function jsonLines(text) {
    const root = (0,jsonc_parser__WEBPACK_IMPORTED_MODULE_0__.parseTree)(text);
    const lineAt = (0,_decode_js__WEBPACK_IMPORTED_MODULE_3__/* .lineFinder */ .ze)(text);
    return (path) => {
        for (let length = path.length; root && length > 0; length--) {
            const node = (0,jsonc_parser__WEBPACK_IMPORTED_MODULE_0__.findNodeAtLocation)(root, path.slice(0, length));
            if (node)
                return lineAt(node.offset);
        }
        return 1;
    };
}


/***/ }),

/***/ 6771:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   W1: () => (/* binding */ overLimit),
/* harmony export */   b1: () => (/* binding */ LIMITS),
/* harmony export */   g$: () => (/* binding */ tooLarge),
/* harmony export */   qG: () => (/* binding */ LIMIT_EXCEEDED)
/* harmony export */ });
/* harmony import */ var _model_finding_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(36939);

const KIB = 1024;
const MIB = 1024 * KIB;
/** Stated in docs/limits.md. */
const LIMITS = {
    writtenFileBytes: 256 * KIB,
    documentBytes: 48 * MIB,
    documentValues: 2_000_000,
    nesting: 64,
    yamlAliases: 100,
    files: 100_000,
    zipExpansionRatio: 100,
    zipExpansionAllowance: 256 * MIB,
};
const LIMIT_EXCEEDED = (0,_model_finding_js__WEBPACK_IMPORTED_MODULE_0__/* .defineRule */ .Km)('limit/exceeded', 'inconclusive', 'An input is past a stated limit');
function overLimit(file, message) {
    const fix = 'Make it smaller, or split it. Real evidence stays far below this limit, so find out where it came from.';
    return { rule: LIMIT_EXCEEDED, file, subject: file, message, fix };
}
function tooLarge(file, size, limit) {
    return overLimit(file, `The file has ${size} bytes, and at most ${limit} are read.`);
}


/***/ }),

/***/ 41289:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   p: () => (/* binding */ nearest)
/* harmony export */ });
/* harmony import */ var fastest_levenshtein__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(21916);

/** The candidate that `word` is probably a misspelling of. */
function nearest(word, candidates) {
    if (candidates.length === 0)
        return undefined;
    const plain = (text) => text.toLowerCase().replace(/[-_ ]/g, '');
    const plainCandidates = candidates.map(plain);
    const best = (0,fastest_levenshtein__WEBPACK_IMPORTED_MODULE_0__/* .closest */ .kp)(plain(word), plainCandidates);
    const near = (0,fastest_levenshtein__WEBPACK_IMPORTED_MODULE_0__/* .distance */ .Io)(plain(word), best) <= Math.max(2, best.length / 3);
    return near ? candidates[plainCandidates.indexOf(best)] : undefined;
}


/***/ }),

/***/ 56111:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   X: () => (/* binding */ valueOrRefuse)
/* harmony export */ });
/* harmony import */ var _model_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(12011);
/* harmony import */ var _model_finding_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(36939);


/** For commands that cannot go on without the value. */
function valueOrRefuse(reading, message) {
    if (!reading.problems)
        return reading.value;
    throw (0,_model_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .refusal */ .x5)(message, reading.problems.map((problem) => (0,_model_finding_js__WEBPACK_IMPORTED_MODULE_1__/* .toFinding */ .N6)(problem)));
}


/***/ }),

/***/ 24101:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ic: () => (/* binding */ schemaProblems),
/* harmony export */   Q2: () => (/* binding */ errorPath),
/* harmony export */   Ud: () => (/* binding */ EXTERNAL_REF),
/* harmony export */   fq: () => (/* binding */ UNKNOWN_STATE),
/* harmony export */   uX: () => (/* binding */ UNKNOWN_VERSION)
/* harmony export */ });
/* harmony import */ var _model_differences_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(68530);
/* harmony import */ var _model_finding_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(36939);
/* harmony import */ var _model_text_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(70271);
/* harmony import */ var _dates_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(96682);
/* harmony import */ var _nearest_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(41289);





const UNKNOWN_VERSION = (0,_model_finding_js__WEBPACK_IMPORTED_MODULE_3__/* .defineRule */ .Km)('schema/unknown-version', 'error', 'A file has an unknown format version');
const UNKNOWN_STATE = (0,_model_finding_js__WEBPACK_IMPORTED_MODULE_3__/* .defineRule */ .Km)('schema/unknown-state', 'error', 'A result state is not one of the five');
const EXTERNAL_REF = (0,_model_finding_js__WEBPACK_IMPORTED_MODULE_3__/* .defineRule */ .Km)('schema/external-ref', 'error', 'A $ref points outside its file');
const TYPE_NAMES = new Map([
    ['object', 'a mapping of keys to values'],
    ['array', 'a list'],
    ['string', 'text'],
    ['integer', 'a whole number'],
    ['number', 'a number'],
    ['boolean', 'true or false'],
]);
function errorPath(error) {
    const steps = error.instancePath.split('/').slice(1);
    return steps.map((step) => (/^\d+$/.test(step) ? Number(step) : step.replaceAll('~1', '/').replaceAll('~0', '~')));
}
/** Turns a validator's errors into problems, one for each place. `rule` takes those that have no rule of their own. */
function schemaProblems(errors, file, rule) {
    const version = errors.find((error) => error.instancePath === '/format');
    if (version) {
        const message = `Format ${(0,_model_text_js__WEBPACK_IMPORTED_MODULE_0__/* .quote */ .hD)(version.data)} is unknown to this release, which reads format 1.`;
        const fix = 'Upgrade boundary-passport, or correct the number.';
        return [{ rule: UNKNOWN_VERSION, file, at: ['format'], subject: 'format', message, fix }];
    }
    const problems = new Map();
    for (const error of errors) {
        if (error.keyword === 'if' || isMisspeltInstead(error))
            continue;
        const path = errorPath(error);
        const { key, ...explanation } = explain(error, (0,_model_differences_js__WEBPACK_IMPORTED_MODULE_4__/* .pathText */ .LF)(path) || 'The file');
        const at = key === undefined ? path : [...path, key];
        const subject = (0,_model_differences_js__WEBPACK_IMPORTED_MODULE_4__/* .pathText */ .LF)(at) || file;
        if (!problems.has(subject))
            problems.set(subject, { rule, file, at, subject, ...explanation });
    }
    return [...problems.values()];
}
function knownKeys(error) {
    return Object.keys(error.parentSchema.properties ?? {});
}
function isMisspeltInstead(error) {
    if (error.keyword !== 'required' || !(0,_model_differences_js__WEBPACK_IMPORTED_MODULE_4__/* .isRecord */ .u4)(error.data))
        return false;
    const known = knownKeys(error);
    return Object.keys(error.data).some((key) => !known.includes(key) && (0,_nearest_js__WEBPACK_IMPORTED_MODULE_2__/* .nearest */ .p)(key, known) === error.params.missingProperty);
}
function explain(error, name) {
    const { keyword, params, data, parentSchema } = error;
    if (keyword === 'required') {
        const key = String(params.missingProperty);
        return { key, message: `${name} has no ${key}.`, fix: `Add ${key}.` };
    }
    if (keyword === 'additionalProperties')
        return explainKey(error, name, String(params.additionalProperty));
    if (parentSchema.enum)
        return explainChoice(error, name, parentSchema.enum.map(String));
    if (keyword === 'pattern')
        return explainPattern(String(data), name, parentSchema.title ?? 'written differently');
    if (keyword === 'type') {
        const types = [parentSchema.type ?? []].flat().map((type) => TYPE_NAMES.get(type) ?? type);
        const wanted = parentSchema.title ?? types.join(' or ');
        return { message: `${name} must be ${wanted}.`, fix: `Write it as ${wanted}.` };
    }
    const bound = /^(min|max)(imum|Items|Length|Properties)$/.exec(keyword);
    if (!bound)
        return { message: `${name} does not meet the schema's ${keyword}.`, fix: 'See its JSON Schema.' };
    const amount = `${bound[1] === 'min' ? 'at least' : 'at most'} ${String(params.limit)}`;
    const demand = bound[2] === 'imum' ? `be ${amount}` : `have a length of ${amount}`;
    return { message: `${name} must ${demand}.`, fix: `Change it to ${demand}.` };
}
function explainKey(error, name, key) {
    if (key === '$ref' && (0,_model_differences_js__WEBPACK_IMPORTED_MODULE_4__/* .isRecord */ .u4)(error.data)) {
        const message = `${name} has the $ref ${(0,_model_text_js__WEBPACK_IMPORTED_MODULE_0__/* .quote */ .hD)(error.data.$ref)}, and references are never followed.`;
        return { rule: EXTERNAL_REF, key, message, fix: 'Write what it refers to in its place.' };
    }
    const meant = (0,_nearest_js__WEBPACK_IMPORTED_MODULE_2__/* .nearest */ .p)(key, knownKeys(error));
    const fix = meant ? `Rename it to ${meant}.` : `Remove it. The keys here are ${knownKeys(error).join(', ')}.`;
    return { key, message: `${name} has the unknown key ${(0,_model_text_js__WEBPACK_IMPORTED_MODULE_0__/* .quote */ .hD)(key)}.`, fix };
}
function explainChoice({ data, parentSchema }, name, choices) {
    const meant = typeof data === 'string' ? (0,_nearest_js__WEBPACK_IMPORTED_MODULE_2__/* .nearest */ .p)(data, choices) : undefined;
    return {
        ...(parentSchema.title === 'a result state' ? { rule: UNKNOWN_STATE } : {}),
        message: `${name} is ${typeof data === 'object' ? 'not text' : (0,_model_text_js__WEBPACK_IMPORTED_MODULE_0__/* .quote */ .hD)(data)}, and must be one of ${choices.join(', ')}.`,
        fix: meant ? `Write ${meant}.` : 'Write one of those.',
    };
}
function explainPattern(written, name, wanted) {
    const days = (0,_dates_js__WEBPACK_IMPORTED_MODULE_1__/* .dayReadings */ .M)(written);
    if (days.length > 1) {
        return { message: `${name} is ${(0,_model_text_js__WEBPACK_IMPORTED_MODULE_0__/* .quote */ .hD)(written)}, which is ambiguous.`, fix: `Write ${days.join(' or ')}.` };
    }
    return { message: `${name} is ${(0,_model_text_js__WEBPACK_IMPORTED_MODULE_0__/* .quote */ .hD)(written)}, and must be ${wanted}.`, fix: `Write it as ${wanted}.` };
}


/***/ }),

/***/ 12864:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  $s: () => (/* binding */ parseWritten),
  wh: () => (/* binding */ readNamedFile),
  IL: () => (/* binding */ readWritten),
  $2: () => (/* binding */ withLine)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: ./build/model/differences.js
var differences = __webpack_require__(68530);
// EXTERNAL MODULE: ./build/model/errors.js
var errors = __webpack_require__(12011);
// EXTERNAL MODULE: ./build/model/text.js
var model_text = __webpack_require__(70271);
// EXTERNAL MODULE: ./build/input/decode.js
var decode = __webpack_require__(10905);
// EXTERNAL MODULE: ./build/input/limits.js
var limits = __webpack_require__(6771);
// EXTERNAL MODULE: ./build/input/dates.js
var dates = __webpack_require__(96682);
// EXTERNAL MODULE: ./build/input/schema-problems.js
var schema_problems = __webpack_require__(24101);
;// CONCATENATED MODULE: ./build/input/respell.js


/**
 * Mends, in place, values that can only mean one thing but are not spelt as the schema has them.
 * `sourceOf` gives a scalar as it was typed, so that 1.10 stays 1.10. Returns whether anything changed.
 */
function respell(root, errors, sourceOf) {
    let changed = false;
    for (const error of errors) {
        const path = (0,schema_problems/* errorPath */.Q2)(error);
        const key = path.at(-1);
        const parent = path
            .slice(0, -1)
            .reduce((value, step) => value?.[step], root);
        if (key === undefined || typeof parent !== 'object' || parent === null)
            continue;
        if (error.data === null && !Array.isArray(parent)) {
            changed = Reflect.deleteProperty(parent, key);
            continue;
        }
        const meant = meaning(error, () => sourceOf(path));
        if (meant !== undefined && meant !== error.data)
            changed = Reflect.set(parent, key, meant);
    }
    return changed;
}
function meaning({ keyword, data, parentSchema }, source) {
    const types = [parentSchema.type].flat();
    if (keyword === 'type' && (typeof data === 'number' || typeof data === 'boolean') && types.includes('string')) {
        return source();
    }
    if (typeof data !== 'string')
        return undefined;
    if (keyword === 'enum')
        return parentSchema.enum?.find((choice) => loose(String(choice)) === loose(data));
    if (keyword === 'pattern')
        return fitting(data, new RegExp(parentSchema.pattern ?? '', 'u'));
    if (keyword !== 'type')
        return undefined;
    // A list with minItems is an argv, where one string may hide several arguments.
    if (types.includes('array'))
        return parentSchema.minItems === undefined ? [data] : undefined;
    const numeric = types.includes('integer') || types.includes('number');
    return numeric && /^\d+$/.test(data.trim()) ? Number(data) : undefined;
}
function loose(text) {
    return text.trim().toLowerCase().replace(/[- ]/g, '_');
}
function fitting(written, pattern) {
    const text = written.trim();
    const days = (0,dates/* dayReadings */.M)(text);
    const spellings = [text, text.toUpperCase(), text.toLowerCase(), text.toLowerCase().replace(/^sha256:/, '')];
    return [...spellings, ...(days.length === 1 ? days : []), (0,dates/* instantReading */.Y)(text)].find((spelling) => spelling !== undefined && pattern.test(spelling));
}

// EXTERNAL MODULE: ./build/input/yaml.js
var yaml = __webpack_require__(3632);
;// CONCATENATED MODULE: ./build/input/written-file.js









const RESPELLING_ROUNDS = 3;
/** Reads a YAML or JSON file that a person wrote, however their editor saved it. Problems carry their line. */
function parseWritten(bytes, file, { validate, rule }) {
    const fault = (at, message, fix) => ({
        problems: [{ rule, file, at, subject: file, message, fix }],
    });
    if (bytes.length > limits/* LIMITS */.b1.writtenFileBytes)
        return { problems: [(0,limits/* tooLarge */.g$)(file, bytes.length, limits/* LIMITS */.b1.writtenFileBytes)] };
    const text = (0,decode/* decodeText */.g7)(bytes)?.text.replace(/\r\n?/g, '\n');
    if (text === undefined)
        return fault(1, 'The file is neither UTF-8 nor UTF-16 text.', 'Save it as UTF-8.');
    const conflict = (0,decode/* conflictLine */.XX)(text);
    if (conflict)
        return fault(conflict, 'The file holds an unresolved merge conflict.', 'Resolve the conflict.');
    const parsed = (0,yaml/* parseYaml */.h)(text);
    if (parsed.fault === 'limit')
        return { problems: [(0,limits/* overLimit */.W1)(file, parsed.message)] };
    if (parsed.fault)
        return fault(parsed.line, parsed.message, 'Correct that line.');
    const { value, lineOf, scalarAt } = parsed;
    if (value === null)
        return fault(1, 'The file is empty.', 'Fill it in.');
    // Editors use this key to find the schema.
    if ((0,differences/* isRecord */.u4)(value))
        delete value.$schema;
    for (let round = 0; !validate(value); round++) {
        const errors = validate.errors ?? [];
        if (round < RESPELLING_ROUNDS && respell(value, errors, (path) => scalarAt(path)?.source))
            continue;
        return { problems: (0,schema_problems/* schemaProblems */.Ic)(errors, file, rule).map((problem) => withLine(problem, lineOf)) };
    }
    return { value: { content: value, lineOf } };
}
function withLine(problem, lineOf) {
    return typeof problem.at === 'object' ? { ...problem, at: lineOf(problem.at) } : problem;
}
/** The bytes of a file that the user named. A pipe or a device is refused, since reading one may never end. */
function readNamedFile(path, limit = limits/* LIMITS */.b1.writtenFileBytes) {
    const stats = (0,external_node_fs_.statSync)(path, { throwIfNoEntry: false });
    if (!stats?.isFile()) {
        const state = stats ? 'is not a regular file' : 'does not exist';
        throw new errors/* BoundaryError */.BV('usage', `${(0,model_text/* displayPath */.Gt)(path)} ${state}.`, 'Give the path of a file.');
    }
    return stats.size > limit
        ? { problems: [(0,limits/* tooLarge */.g$)((0,model_text/* displayPath */.Gt)(path), stats.size, limit)] }
        : { value: (0,external_node_fs_.readFileSync)(path) };
}
function readWritten(path, format) {
    const bytes = readNamedFile(path);
    return bytes.problems ? bytes : parseWritten(bytes.value, (0,model_text/* displayPath */.Gt)(path), format);
}


/***/ }),

/***/ 3632:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   h: () => (/* binding */ parseYaml)
/* harmony export */ });
/* harmony import */ var yaml__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(38815);
/* harmony import */ var _model_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(12011);
/* harmony import */ var _model_text_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(70271);
/* harmony import */ var _decode_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(10905);
/* harmony import */ var _limits_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(6771);





function parseYaml(text) {
    const document = (0,yaml__WEBPACK_IMPORTED_MODULE_0__/* .parseDocument */ .Tp)(text, { prettyErrors: false, merge: true, schema: 'core', logLevel: 'error' });
    const [error] = [...document.errors, ...document.warnings];
    if (error) {
        const line = (0,_decode_js__WEBPACK_IMPORTED_MODULE_3__/* .lineFinder */ .ze)(text)(error.pos[0]);
        if (error.code === 'RESOURCE_EXHAUSTION')
            return { fault: 'limit', message: 'Values are nested too deep.', line };
        const key = /^["']?([^:"'\n]*)/.exec(text.slice(error.pos[0]))?.[1];
        const message = error.code === 'DUPLICATE_KEY' ? `The key ${(0,_model_text_js__WEBPACK_IMPORTED_MODULE_2__/* .quote */ .hD)(key)} is repeated.` : `${error.message}.`;
        return { fault: 'syntax', message, line };
    }
    let value;
    try {
        value = document.toJS({ maxAliasCount: _limits_js__WEBPACK_IMPORTED_MODULE_4__/* .LIMITS */ .b1.yamlAliases });
    }
    catch (cause) {
        const message = (0,_model_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .messageOf */ .bD)(cause);
        return { fault: /exhaustion|call stack/.test(message) ? 'limit' : 'syntax', message: `${message}.`, line: 1 };
    }
    let lineAt;
    return {
        value,
        lineOf: (path) => (lineAt ??= (0,_decode_js__WEBPACK_IMPORTED_MODULE_3__/* .lineFinder */ .ze)(text))(offsetOf(document, path)),
        scalarAt(path) {
            const node = document.getIn(path, true);
            if (!(0,yaml__WEBPACK_IMPORTED_MODULE_0__/* .isScalar */ .jn)(node) || !node.range)
                return undefined;
            return { source: node.source ?? String(node.value), start: node.range[0], end: node.range[1] };
        },
    };
}
function offsetOf(document, path) {
    let node = document.contents;
    let place;
    for (const step of path) {
        const pair = (0,yaml__WEBPACK_IMPORTED_MODULE_0__/* .isMap */ .jh)(node)
            ? node.items.find(({ key }) => (0,yaml__WEBPACK_IMPORTED_MODULE_0__/* .isScalar */ .jn)(key) && String(key.value) === String(step))
            : undefined;
        node = (0,yaml__WEBPACK_IMPORTED_MODULE_0__/* .isSeq */ .oP)(node) ? node.items[Number(step)] : pair?.value;
        const here = pair?.key ?? node;
        if (!(0,yaml__WEBPACK_IMPORTED_MODULE_0__/* .isNode */ .Ll)(here))
            break;
        place = here;
    }
    return place?.range?.[0] ?? 0;
}


/***/ }),

/***/ 68530:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   D_: () => (/* binding */ repeats),
/* harmony export */   LF: () => (/* binding */ pathText),
/* harmony export */   tX: () => (/* binding */ differences),
/* harmony export */   u4: () => (/* binding */ isRecord)
/* harmony export */ });
function isRecord(value) {
    return typeof value === 'object' && value !== null && !Array.isArray(value);
}
/** Where two JSON values differ. Key order is no difference, and lists of unequal length differ as a whole. */
function differences(left, right) {
    const found = [];
    compare(left, right, [], found);
    return found;
}
function compare(left, right, path, found) {
    if (left === right)
        return;
    if (Array.isArray(left) && Array.isArray(right) && left.length === right.length) {
        left.forEach((item, index) => compare(item, right[index], [...path, index], found));
    }
    else if (isRecord(left) && isRecord(right)) {
        for (const key of Object.keys(left)) {
            const other = Object.hasOwn(right, key) ? right[key] : undefined;
            if (left[key] !== other)
                compare(left[key], other, [...path, key], found);
        }
        for (const key of Object.keys(right)) {
            if (!Object.hasOwn(left, key))
                compare(undefined, right[key], [...path, key], found);
        }
    }
    else {
        found.push({ path, left, right });
    }
}
function pathText(path) {
    return path.map((step, index) => (typeof step === 'number' ? `[${step}]` : `${index ? '.' : ''}${step}`)).join('');
}
/** The positions of items whose key was seen before. */
function repeats(items, keyOf) {
    const seen = new Set();
    return items.flatMap((item, index) => seen.size === seen.add(keyOf(item)).size ? [[item, index]] : []);
}


/***/ }),

/***/ 36939:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Bv: () => (/* binding */ blocks),
/* harmony export */   Km: () => (/* binding */ defineRule),
/* harmony export */   N6: () => (/* binding */ toFinding),
/* harmony export */   md: () => (/* binding */ worstFirst)
/* harmony export */ });
function defineRule(id, severity, title) {
    return { id, severity, title };
}
function toFinding(problem, file = problem.file, line) {
    const { rule, subject, message, fix, command, at } = problem;
    return {
        rule: rule.id,
        title: rule.title,
        severity: problem.severity ?? rule.severity,
        file,
        line: line ?? (typeof at === 'number' ? at : 1),
        subject,
        message,
        fix,
        ...(command === undefined ? {} : { command }),
    };
}
const SEVERITIES = ['error', 'inconclusive', 'warning', 'note'];
function worstFirst(findings) {
    return findings.toSorted((a, b) => SEVERITIES.indexOf(a.severity) - SEVERITIES.indexOf(b.severity));
}
function blocks(finding) {
    return finding.severity === 'error' || finding.severity === 'inconclusive';
}


/***/ }),

/***/ 49056:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Av: () => (/* binding */ changedPayloads),
/* harmony export */   I6: () => (/* binding */ PAYLOAD_CHANGED),
/* harmony export */   NU: () => (/* binding */ underivedStates),
/* harmony export */   O$: () => (/* binding */ brokenBindings),
/* harmony export */   Ov: () => (/* binding */ boundFiles),
/* harmony export */   RI: () => (/* binding */ misquotedClaims),
/* harmony export */   WD: () => (/* binding */ ORPHANED),
/* harmony export */   Yw: () => (/* binding */ PAYLOAD_MISMATCH),
/* harmony export */   gf: () => (/* binding */ missingPayloads),
/* harmony export */   kC: () => (/* binding */ MISSING_PAYLOAD),
/* harmony export */   mj: () => (/* binding */ DUPLICATE),
/* harmony export */   nD: () => (/* binding */ duplicateObservations),
/* harmony export */   pf: () => (/* binding */ STATE_MISMATCH),
/* harmony export */   tu: () => (/* binding */ orphanedPayloads)
/* harmony export */ });
/* harmony import */ var _model_differences_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(68530);
/* harmony import */ var _model_finding_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(36939);
/* harmony import */ var _model_text_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(70271);
/* harmony import */ var _documents_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(75166);
/* harmony import */ var _judge_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(22971);
/* harmony import */ var _layout_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(58836);






const MISSING_PAYLOAD = (0,_model_finding_js__WEBPACK_IMPORTED_MODULE_4__/* .defineRule */ .Km)('evidence/missing-payload', 'error', "An observation's payload or attachment is gone");
const PAYLOAD_CHANGED = (0,_model_finding_js__WEBPACK_IMPORTED_MODULE_4__/* .defineRule */ .Km)('evidence/payload-changed', 'error', 'A payload or attachment is not what was observed');
const ORPHANED = (0,_model_finding_js__WEBPACK_IMPORTED_MODULE_4__/* .defineRule */ .Km)('evidence/orphaned', 'error', 'Evidence belongs to no observation');
const STATE_MISMATCH = (0,_model_finding_js__WEBPACK_IMPORTED_MODULE_4__/* .defineRule */ .Km)('observation/state-mismatch', 'error', 'A state does not follow from its evidence');
const PAYLOAD_MISMATCH = (0,_model_finding_js__WEBPACK_IMPORTED_MODULE_4__/* .defineRule */ .Km)('observation/payload-mismatch', 'error', 'An observation differs from its payload');
const DUPLICATE = (0,_model_finding_js__WEBPACK_IMPORTED_MODULE_4__/* .defineRule */ .Km)('observation/duplicate', 'error', 'A case has two observations');
const boundFilesOf = new WeakMap();
/** Each file that the observations vouch for. */
function boundFiles(observations) {
    const bound = boundFilesOf.get(observations) ??
        observations.flatMap(({ case_id: caseId, evidence_digest, attachments }) => [
            { caseId, path: (0,_layout_js__WEBPACK_IMPORTED_MODULE_3__/* .payloadPath */ .GR)(caseId), sha256: evidence_digest },
            ...attachments.map(({ name, sha256, size }) => ({ caseId, path: (0,_layout_js__WEBPACK_IMPORTED_MODULE_3__/* .attachmentPath */ .L0)(caseId, name), sha256, size })),
        ]);
    boundFilesOf.set(observations, bound);
    return bound;
}
function missingPayloads(pack) {
    return boundFiles(pack.observations ?? [])
        .filter(({ path }) => !pack.file(path))
        .map(({ caseId, path }) => ({
        rule: MISSING_PAYLOAD,
        file: (0,_layout_js__WEBPACK_IMPORTED_MODULE_3__/* .leavesFolder */ .tC)(path) ? _layout_js__WEBPACK_IMPORTED_MODULE_3__/* .CHARACTERIZATION */ .S6 : path,
        subject: caseId,
        message: `${caseId} rests on ${path}, which is not a file of the pack.`,
        fix: _documents_js__WEBPACK_IMPORTED_MODULE_1__/* .RESTORE */ .zN,
        against: [_layout_js__WEBPACK_IMPORTED_MODULE_3__/* .CHARACTERIZATION */ .S6],
    }));
}
function changedPayloads(pack) {
    return boundFiles(pack.observations ?? []).flatMap(({ caseId, path, sha256, size }) => {
        const file = pack.file(path);
        if (!file || ((size ?? file.size) === file.size && file.sha256() === sha256))
            return [];
        const message = `This is not the file that ${caseId} was observed with, whose digest begins ${sha256.slice(0, 12)}.`;
        return [{ rule: PAYLOAD_CHANGED, file: path, subject: caseId, message, fix: _documents_js__WEBPACK_IMPORTED_MODULE_1__/* .RESTORE */ .zN, against: [_layout_js__WEBPACK_IMPORTED_MODULE_3__/* .CHARACTERIZATION */ .S6] }];
    });
}
function orphanedPayloads(pack) {
    if (!pack.observations)
        return [];
    const bound = new Set(boundFiles(pack.observations).map(({ path }) => path));
    return [...pack.files.keys()]
        .filter((path) => path.startsWith(_layout_js__WEBPACK_IMPORTED_MODULE_3__/* .PAYLOADS */ .sM) && !bound.has(path))
        .map((path) => ({
        rule: ORPHANED,
        file: path,
        subject: path,
        message: 'No observation lists this file.',
        fix: 'Move it out of the pack, and add it with record --attach if it is evidence.',
        against: [_layout_js__WEBPACK_IMPORTED_MODULE_3__/* .CHARACTERIZATION */ .S6],
    }));
}
function duplicateObservations(pack) {
    return (0,_model_differences_js__WEBPACK_IMPORTED_MODULE_5__/* .repeats */ .D_)(pack.observations ?? [], ({ case_id }) => case_id).map(([{ case_id: subject }, index]) => {
        const message = `${subject} has more than one observation.`;
        return { rule: DUPLICATE, file: _layout_js__WEBPACK_IMPORTED_MODULE_3__/* .CHARACTERIZATION */ .S6, at: ['observations', index], subject, message, fix: _documents_js__WEBPACK_IMPORTED_MODULE_1__/* .RESTORE */ .zN };
    });
}
function withPayloads(pack, compare) {
    return (pack.observations ?? []).flatMap((observation, index) => {
        const { case_id: subject } = observation;
        const payload = pack.payload(subject);
        return (payload ? compare(observation, payload) : []).map(({ rule, field, message }) => {
            const at = ['observations', index, ...field];
            return { rule, file: _layout_js__WEBPACK_IMPORTED_MODULE_3__/* .CHARACTERIZATION */ .S6, at, subject, message, fix: _documents_js__WEBPACK_IMPORTED_MODULE_1__/* .RESTORE */ .zN, against: [(0,_layout_js__WEBPACK_IMPORTED_MODULE_3__/* .payloadPath */ .GR)(subject)] };
        });
    });
}
function underivedStates(pack) {
    return withPayloads(pack, (observation, { claim, trial }) => {
        const { case_id, result_state, positive_control, negative_control, revocation } = observation;
        const stated = {
            result_state,
            positive_control: positive_control.outcome,
            negative_control: negative_control.outcome,
            revocation,
        };
        const derived = trial
            ? {
                result_state: (0,_judge_js__WEBPACK_IMPORTED_MODULE_2__/* .judge */ .S4)(trial),
                positive_control: (0,_judge_js__WEBPACK_IMPORTED_MODULE_2__/* .controlOutcome */ .cA)(trial.checks, 'positive'),
                negative_control: (0,_judge_js__WEBPACK_IMPORTED_MODULE_2__/* .controlOutcome */ .cA)(trial.checks, 'negative'),
                revocation: trial.revocation,
            }
            : { ...stated, result_state: claim.result_state };
        return (0,_model_differences_js__WEBPACK_IMPORTED_MODULE_5__/* .differences */ .tX)(stated, derived)
            .slice(0, 1)
            .map(({ path, left, right }) => ({
            rule: STATE_MISMATCH,
            field: path,
            message: `${case_id} gives ${(0,_model_text_js__WEBPACK_IMPORTED_MODULE_0__/* .quote */ .hD)(left)} as its ${(0,_model_differences_js__WEBPACK_IMPORTED_MODULE_5__/* .pathText */ .LF)(path)}, but its evidence gives ${(0,_model_text_js__WEBPACK_IMPORTED_MODULE_0__/* .quote */ .hD)(right)}.`,
        }));
    });
}
function misquotedClaims(pack) {
    return withPayloads(pack, (observation, { claim, trial }) => {
        // A state that the evidence does not give is the other rule's to report.
        if (observation.result_state !== (trial ? (0,_judge_js__WEBPACK_IMPORTED_MODULE_2__/* .judge */ .S4)(trial) : claim.result_state))
            return [];
        const { evidence_digest, attachments } = observation;
        return (0,_model_differences_js__WEBPACK_IMPORTED_MODULE_5__/* .differences */ .tX)(observation, { ...claim, evidence_digest, attachments }).map(({ path, left, right }) => ({
            rule: PAYLOAD_MISMATCH,
            field: path,
            message: `${observation.case_id} gives ${(0,_model_text_js__WEBPACK_IMPORTED_MODULE_0__/* .quote */ .hD)(left)} as its ${(0,_model_differences_js__WEBPACK_IMPORTED_MODULE_5__/* .pathText */ .LF)(path)}, but its payload has ${(0,_model_text_js__WEBPACK_IMPORTED_MODULE_0__/* .quote */ .hD)(right)}.`,
        }));
    });
}
/** Every broken tie. What a changed file says is not compared, as that would only repeat the change. */
function brokenBindings(pack) {
    const ofFiles = [...missingPayloads(pack), ...changedPayloads(pack), ...orphanedPayloads(pack)];
    return ofFiles.length > 0
        ? ofFiles
        : [...pack.observationProblems(), ...underivedStates(pack), ...misquotedClaims(pack)];
}


/***/ }),

/***/ 55942:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $_: () => (/* binding */ bundleChunks),
/* harmony export */   bH: () => (/* binding */ bundleDigest)
/* harmony export */ });
/* unused harmony export bundleParts */
/* harmony import */ var _files_stored_file_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2292);
// The bundle's bytes are part of format 1: verify computes them again to check old passports. So the zip is laid out
// here, where no library's upgrade, clock or compressor can change it.

const MAX_16 = 0xffff;
const MAX_32 = 0xffffffff;
const [PLAIN_VERSION, ZIP64_VERSION] = [20, 45];
const MADE_ON_UNIX = 3 << 8;
const UTF8_NAME = 0x800;
const FIRST_OF_JANUARY_1980 = 0x21;
const REGULAR_FILE_0644 = 0o100644 * 0x10000;
const NOTHING = Buffer.alloc(0);
/** Pairs of a width in bytes and a value, little-endian. */
function record(fields, ...tails) {
    let length = tails.reduce((sum, tail) => sum + tail.length, 0);
    for (let index = 0; index < fields.length; index += 2)
        length += fields[index] ?? 0;
    const buffer = Buffer.allocUnsafe(length);
    let offset = 0;
    for (let index = 0; index < fields.length; index += 2) {
        const [width, value] = [fields[index] ?? 0, fields[index + 1] ?? 0];
        offset = width === 8 ? buffer.writeBigUInt64LE(BigInt(value), offset) : buffer.writeUIntLE(value, offset, width);
    }
    for (const tail of tails)
        offset += tail.copy(buffer, offset);
    return buffer;
}
function zip64Field(values) {
    return values.length === 0 ? NOTHING : record([2, 1, 2, values.length * 8, ...values.flatMap((value) => [8, value])]);
}
function headers(path, file, offset) {
    const name = Buffer.from(path);
    const largeSizes = file.size >= MAX_32 ? [file.size, file.size] : [];
    const localExtra = zip64Field(largeSizes);
    const centralExtra = zip64Field(offset >= MAX_32 ? [...largeSizes, offset] : largeSizes);
    const version = centralExtra.length > 0 ? ZIP64_VERSION : PLAIN_VERSION;
    const size = Math.min(file.size, MAX_32);
    // prettier-ignore
    const shared = [2, version, 2, UTF8_NAME, 2, 0, 2, 0, 2, FIRST_OF_JANUARY_1980, 4, file.crc32(), 4, size, 4, size, 2, name.length];
    const placement = [2, centralExtra.length, 2, 0, 2, 0, 2, 0, 4, REGULAR_FILE_0644, 4, Math.min(offset, MAX_32)];
    return {
        local: record([4, 0x04034b50, ...shared, 2, localExtra.length], name, localExtra),
        central: record([4, 0x02014b50, 2, MADE_ON_UNIX | version, ...shared, ...placement], name, centralExtra),
    };
}
function ending(count, size, start) {
    const shortCount = Math.min(count, MAX_16);
    const directory = [2, shortCount, 2, shortCount, 4, Math.min(size, MAX_32), 4, Math.min(start, MAX_32)];
    const end = record([4, 0x06054b50, 2, 0, 2, 0, ...directory, 2, 0]);
    if (count < MAX_16 && size < MAX_32 && start < MAX_32)
        return end;
    const versions = [2, MADE_ON_UNIX | ZIP64_VERSION, 2, ZIP64_VERSION];
    const end64 = [4, 0x06064b50, 8, 44, ...versions, 4, 0, 4, 0, 8, count, 8, count, 8, size, 8, start];
    return record([...end64, 4, 0x07064b50, 4, 0, 8, start + size, 4, 1], end);
}
/** The bundle in order: the zip's own records as buffers, and between them the files. */
function* bundleParts(files) {
    const directory = [];
    let offset = 0;
    for (const [path, file] of (0,_files_stored_file_js__WEBPACK_IMPORTED_MODULE_0__/* .sortedFiles */ .pr)(files)) {
        const { local, central } = headers(path, file, offset);
        directory.push(central);
        offset += local.length + file.size;
        yield local;
        yield file;
    }
    const central = Buffer.concat(directory);
    yield central;
    yield ending(files.size, central.length, offset);
}
function* bundleChunks(files) {
    for (const part of bundleParts(files)) {
        if (Buffer.isBuffer(part))
            yield part;
        else
            yield* part.chunks();
    }
}
const digests = new WeakMap();
function bundleDigest(files) {
    const digest = digests.get(files) ?? (0,_files_stored_file_js__WEBPACK_IMPORTED_MODULE_0__/* .sha256OfChunks */ .dy)(bundleChunks(files));
    digests.set(files, digest);
    return digest;
}


/***/ }),

/***/ 44186:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  Pq: () => (/* binding */ CONFIG_INVALID),
  j6: () => (/* binding */ acceptanceFaults),
  Ov: () => (/* binding */ parseBoundary),
  pS: () => (/* binding */ targetFaults)
});

// EXTERNAL MODULE: ./build/generated/pack-validators.cjs
var pack_validators = __webpack_require__(33557);
// EXTERNAL MODULE: ./build/input/nearest.js
var nearest = __webpack_require__(41289);
// EXTERNAL MODULE: ./build/input/written-file.js + 1 modules
var written_file = __webpack_require__(12864);
// EXTERNAL MODULE: ./build/model/differences.js
var differences = __webpack_require__(68530);
// EXTERNAL MODULE: ./build/model/finding.js
var finding = __webpack_require__(36939);
;// CONCATENATED MODULE: ./build/pack/declaration/kinds.js
function fault(key, message, fix) {
    return { at: ['target', key], subject: `target.${key}`, message, fix };
}
/** What each kind of target needs, or cannot have. */
function kindFaults(target) {
    const faults = [];
    if (target.kind === 'synthetic' && target.classification !== 'simulation') {
        faults.push(fault('classification', 'A synthetic target is always a simulation.', 'Write simulation.'));
    }
    if (target.kind !== 'synthetic' && target.model) {
        faults.push(fault('model', 'Only a synthetic target has a model.', 'Remove target.model.'));
    }
    return faults;
}

;// CONCATENATED MODULE: ./build/pack/declaration/boundary.js






const CONFIG_INVALID = (0,finding/* defineRule */.Km)('config/invalid', 'error', 'boundary.yml cannot be used as written');
function parseBoundary(bytes, file) {
    const reading = (0,written_file/* parseWritten */.$s)(bytes, file, { validate: pack_validators/* isBoundary */.BV, rule: CONFIG_INVALID });
    if (reading.problems)
        return reading;
    const { content, lineOf } = reading.value;
    const faults = targetFaults(content.target, content.authority);
    if (faults.length === 0)
        return reading;
    return { problems: faults.map((fault) => (0,written_file/* withLine */.$2)({ ...fault, rule: CONFIG_INVALID, file }, lineOf)) };
}
function targetFaults(target, authority) {
    const faults = kindFaults(target);
    if (target.classification === 'authorized_live_characterization' && !target.authorization) {
        faults.push({
            at: ['target', 'classification'],
            subject: 'target.authorization',
            message: 'A live characterization needs a recorded authorization.',
            fix: 'Add target.authorization with by and reference.',
        });
    }
    if (authority.credentials !== 'none' && authority.revocation_window_ms === undefined) {
        faults.push({
            at: ['authority', 'credentials'],
            subject: 'authority.revocation_window_ms',
            message: 'A credential is declared without the time in which it must stop working.',
            fix: 'Add authority.revocation_window_ms.',
        });
    }
    return faults;
}
/** The faults' places start at the list. */
function acceptanceFaults(accept, classification, cases) {
    const faults = (0,differences/* repeats */.D_)(accept, (acceptance) => acceptance.case).map(([{ case: subject }, index]) => {
        return { at: [index], subject, message: `${subject} is accepted twice.`, fix: 'Keep one of the two.' };
    });
    for (const [index, { case: subject, until }] of accept.entries()) {
        if (!cases.has(subject)) {
            const meant = (0,nearest/* nearest */.p)(subject, [...cases.keys()]);
            const fix = meant ? `Write ${meant} if that is meant, or remove the acceptance.` : 'Remove the acceptance.';
            faults.push({ at: [index], subject, message: `${subject} is accepted, but no profile has that case.`, fix });
        }
        else if (until === undefined && classification !== 'simulation') {
            const message = `The acceptance of ${subject} has no end, which only a simulation may leave out.`;
            faults.push({ at: [index], subject, message, fix: 'Add until, with a date such as 2027-03-31.' });
        }
    }
    return faults;
}


/***/ }),

/***/ 83799:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   FN: () => (/* binding */ readDeclaration),
/* harmony export */   Fm: () => (/* binding */ requireTarget),
/* harmony export */   tF: () => (/* binding */ loadDeclaration)
/* harmony export */ });
/* unused harmony exports PROFILE_INVALID, PROFILE_NOT_FOUND, WATCH_UNMATCHED */
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var _generated_pack_validators_cjs__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(33557);
/* harmony import */ var _input_nearest_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(41289);
/* harmony import */ var _input_reading_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(56111);
/* harmony import */ var _input_written_file_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(12864);
/* harmony import */ var _model_errors_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(12011);
/* harmony import */ var _model_finding_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(36939);
/* harmony import */ var _model_text_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(70271);
/* harmony import */ var _layout_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(58836);
/* harmony import */ var _profiles_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(55137);
/* harmony import */ var _boundary_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(44186);
/* harmony import */ var _named_paths_js__WEBPACK_IMPORTED_MODULE_12__ = __webpack_require__(46999);
/* harmony import */ var _watch_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(99164);













const PROFILE_INVALID = (0,_model_finding_js__WEBPACK_IMPORTED_MODULE_11__/* .defineRule */ .Km)('profile/invalid', 'error', 'Your own profile cannot be used as written');
const PROFILE_NOT_FOUND = (0,_model_finding_js__WEBPACK_IMPORTED_MODULE_11__/* .defineRule */ .Km)('profile/not-found', 'error', 'boundary.yml names a profile that is not there');
const WATCH_UNMATCHED = (0,_model_finding_js__WEBPACK_IMPORTED_MODULE_11__/* .defineRule */ .Km)('config/watch-unmatched', 'error', 'A watch pattern matches no file');
/** The problems name their files as findings show them. */
async function readDeclaration(folder) {
    const file = (0,_model_text_js__WEBPACK_IMPORTED_MODULE_6__/* .displayPath */ .Gt)((0,node_path__WEBPACK_IMPORTED_MODULE_0__.join)(folder, _layout_js__WEBPACK_IMPORTED_MODULE_7__/* .BOUNDARY */ .vW));
    const source = (0,_input_written_file_js__WEBPACK_IMPORTED_MODULE_4__/* .readNamedFile */ .wh)(file);
    if (source.problems)
        return source;
    const written = (0,_boundary_js__WEBPACK_IMPORTED_MODULE_9__/* .parseBoundary */ .Ov)(source.value, file);
    if (written.problems)
        return written;
    const { content: boundary, lineOf } = written.value;
    const blame = (rule, fault) => (0,_input_written_file_js__WEBPACK_IMPORTED_MODULE_4__/* .withLine */ .$2)({ ...fault, rule, file }, lineOf);
    const profiles = readProfiles(folder, boundary, blame);
    const { digests, unmatched } = await (0,_watch_js__WEBPACK_IMPORTED_MODULE_10__/* .watchedFiles */ .Ip)(folder, boundary);
    const problems = [
        ...(profiles.problems ?? acceptanceProblems(boundary, profiles.value, blame)),
        ...unmatched.map((index) => blame(WATCH_UNMATCHED, unmatchedFault(boundary, index))),
    ];
    if (profiles.problems || problems.length > 0)
        return { problems };
    return { value: { folder, source: source.value, boundary, lineOf, profiles: profiles.value, watched: digests } };
}
function requireTarget(folder) {
    if ((0,_watch_js__WEBPACK_IMPORTED_MODULE_10__/* .isRegularFile */ .Ze)((0,node_path__WEBPACK_IMPORTED_MODULE_0__.join)(folder, _layout_js__WEBPACK_IMPORTED_MODULE_7__/* .BOUNDARY */ .vW)))
        return;
    const fix = `Name a target's folder, or start one: ${(0,_model_text_js__WEBPACK_IMPORTED_MODULE_6__/* .commandLine */ .ay)('init', (0,_model_text_js__WEBPACK_IMPORTED_MODULE_6__/* .displayPath */ .Gt)(folder), '--template', 'synthetic')}`;
    throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_5__/* .BoundaryError */ .BV('usage', `There is no ${_layout_js__WEBPACK_IMPORTED_MODULE_7__/* .BOUNDARY */ .vW} in ${(0,_model_text_js__WEBPACK_IMPORTED_MODULE_6__/* .displayPath */ .Gt)(folder)}.`, fix);
}
async function loadDeclaration(folder) {
    requireTarget(folder);
    return (0,_input_reading_js__WEBPACK_IMPORTED_MODULE_3__/* .valueOrRefuse */ .X)(await readDeclaration(folder), `${(0,_model_text_js__WEBPACK_IMPORTED_MODULE_6__/* .displayPath */ .Gt)((0,node_path__WEBPACK_IMPORTED_MODULE_0__.join)(folder, _layout_js__WEBPACK_IMPORTED_MODULE_7__/* .BOUNDARY */ .vW))} cannot be used.`);
}
function unmatchedFault({ target }, index) {
    const subject = target.watch?.[index] ?? 'watch';
    return {
        at: ['target', 'watch', index],
        subject,
        message: `${(0,_model_text_js__WEBPACK_IMPORTED_MODULE_6__/* .quote */ .hD)(subject)} matches no file that git would keep, so it watches nothing.`,
        fix: "Correct or remove it. Patterns start at the target's folder, or with a leading / at the work tree's root.",
    };
}
function acceptanceProblems({ policy, target }, profiles, blame) {
    const cases = (0,_profiles_js__WEBPACK_IMPORTED_MODULE_8__/* .caseTable */ .Hq)(profiles.map(({ profile }) => profile));
    return (0,_boundary_js__WEBPACK_IMPORTED_MODULE_9__/* .acceptanceFaults */ .j6)(policy?.accept ?? [], target.classification, cases).map((fault) => blame(_boundary_js__WEBPACK_IMPORTED_MODULE_9__/* .CONFIG_INVALID */ .Pq, { ...fault, at: ['policy', 'accept', ...fault.at] }));
}
function readProfiles(folder, boundary, blame) {
    const declared = [];
    const problems = [];
    for (const [index, subject] of [boundary.profile].flat().entries()) {
        const at = ['profile', index];
        const earlier = declared.map(({ profile }) => profile);
        const path = (0,node_path__WEBPACK_IMPORTED_MODULE_0__.resolve)(folder, subject);
        const builtIn = (0,_profiles_js__WEBPACK_IMPORTED_MODULE_8__/* .builtInProfile */ .D7)(subject.toLowerCase());
        if (builtIn) {
            problems.push(...(0,_profiles_js__WEBPACK_IMPORTED_MODULE_8__/* .profileProblems */ .wO)(builtIn, earlier, '').map((problem) => blame(problem.rule, { ...problem, at })));
            declared.push({ profile: builtIn, origin: 'built-in' });
        }
        else if ((0,_named_paths_js__WEBPACK_IMPORTED_MODULE_12__/* .isProfilePath */ .z)(subject) && (0,_watch_js__WEBPACK_IMPORTED_MODULE_10__/* .isRegularFile */ .Ze)(path)) {
            const own = (0,_input_written_file_js__WEBPACK_IMPORTED_MODULE_4__/* .readWritten */ .IL)(path, { validate: _generated_pack_validators_cjs__WEBPACK_IMPORTED_MODULE_1__/* .isProfile */ .S9, rule: PROFILE_INVALID });
            if (own.value)
                declared.push({ profile: own.value.content, origin: 'own' });
            problems.push(...(own.problems ??
                (0,_profiles_js__WEBPACK_IMPORTED_MODULE_8__/* .profileProblems */ .wO)(own.value.content, earlier, (0,_model_text_js__WEBPACK_IMPORTED_MODULE_6__/* .displayPath */ .Gt)(path)).map((problem) => (0,_input_written_file_js__WEBPACK_IMPORTED_MODULE_4__/* .withLine */ .$2)(problem, own.value.lineOf))));
        }
        else {
            const meant = (0,_input_nearest_js__WEBPACK_IMPORTED_MODULE_2__/* .nearest */ .p)(subject, _profiles_js__WEBPACK_IMPORTED_MODULE_8__/* .BUILT_IN_PROFILE_IDS */ .wj) ?? `one of ${_profiles_js__WEBPACK_IMPORTED_MODULE_8__/* .BUILT_IN_PROFILE_IDS */ .wj.join(', ')}`;
            const message = `${(0,_model_text_js__WEBPACK_IMPORTED_MODULE_6__/* .quote */ .hD)(subject)} is neither a built-in profile nor a local file.`;
            problems.push(blame(PROFILE_NOT_FOUND, { at, subject, message, fix: `Write ${meant}, or a path such as ./profile.json.` }));
        }
    }
    return problems.length > 0 ? { problems } : { value: declared };
}


/***/ }),

/***/ 46999:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   S: () => (/* binding */ namedPaths),
/* harmony export */   z: () => (/* binding */ isProfilePath)
/* harmony export */ });
function isProfilePath(reference) {
    return /[./\\]/.test(reference);
}
/** Every word of boundary.yml that may be the path of a file that the target depends on. */
function namedPaths({ target, profile }) {
    const argv = [target.command ?? [], target.prepare ?? []].flat();
    // A path can be part of a word, as in --security-opt=seccomp=profile.json or ./policy.json:/etc/policy.json:ro.
    const words = argv.flatMap((word) => [word, ...word.split(/[\s=:,;"']+/)]);
    return [...new Set([...words, ...[profile].flat().filter(isProfilePath)])].filter((word) => word !== '');
}


/***/ }),

/***/ 6970:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   QV: () => (/* binding */ configurationOf),
/* harmony export */   US: () => (/* binding */ policyOf),
/* harmony export */   dj: () => (/* binding */ canonicalJson),
/* harmony export */   mM: () => (/* binding */ targetDigest)
/* harmony export */ });
/* harmony import */ var canonicalize__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(23842);
/* harmony import */ var _model_text_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(70271);
/* harmony import */ var _files_stored_file_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(2292);
// boundary.yml as a pack holds it. No default is filled in here: one that a later release changed would change digests.



// The package's types describe its CommonJS export as a default export.
const canonicalJson = canonicalize__WEBPACK_IMPORTED_MODULE_0__;
function sortedSet(items) {
    return [...new Set(items)].sort(_model_text_js__WEBPACK_IMPORTED_MODULE_1__/* .byCodeUnit */ .X);
}
function sealedTarget({ env = {}, watch = [], ...target }) {
    const digested = Object.entries(env).map(([name, value]) => [name, `sha256:${(0,_files_stored_file_js__WEBPACK_IMPORTED_MODULE_2__/* .sha256 */ .sc)(value)}`]);
    return {
        ...target,
        ...(digested.length > 0 ? { env: Object.fromEntries(digested) } : {}),
        ...(watch.length > 0 ? { watch: sortedSet(watch) } : {}),
    };
}
function sealedAuthority({ credentials, egress, mounts = [], limits = {}, ...authority }) {
    return {
        ...authority,
        credentials: credentials === 'none' ? credentials : { ...credentials, scope: sortedSet(credentials.scope) },
        egress: typeof egress === 'string' || !egress.allow ? egress : { ...egress, allow: sortedSet(egress.allow) },
        ...(mounts.length > 0 ? { mounts: mounts.toSorted((a, b) => (0,_model_text_js__WEBPACK_IMPORTED_MODULE_1__/* .byCodeUnit */ .X)(a.path, b.path)) } : {}),
        ...(Object.keys(limits).length > 0 ? { limits } : {}),
    };
}
function configurationOf({ boundary, watched }) {
    return { format: 1, target: sealedTarget(boundary.target), authority: sealedAuthority(boundary.authority), watched };
}
function targetDigest(declaration) {
    return (0,_files_stored_file_js__WEBPACK_IMPORTED_MODULE_2__/* .sha256 */ .sc)(canonicalJson(configurationOf(declaration)));
}
function policyOf({ boundary, profiles }) {
    const { max_age_days, accept = [] } = boundary.policy ?? {};
    return {
        format: 1,
        release: boundary.release,
        profiles: profiles.map(({ profile: { id, version }, origin }) => ({ id, version, origin })),
        max_age_days,
        accept: accept
            .map((acceptance) => ({ case: acceptance.case, reason: acceptance.reason, until: acceptance.until }))
            .sort((a, b) => (0,_model_text_js__WEBPACK_IMPORTED_MODULE_1__/* .byCodeUnit */ .X)(a.case, b.case)),
    };
}


/***/ }),

/***/ 99164:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ip: () => (/* binding */ watchedFiles),
/* harmony export */   Ze: () => (/* binding */ isRegularFile),
/* harmony export */   sE: () => (/* binding */ watchedPath)
/* harmony export */ });
/* unused harmony export watchedDigest */
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(73024);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(76760);
/* harmony import */ var _model_errors_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(12011);
/* harmony import */ var _model_text_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(70271);
/* harmony import */ var _files_folder_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(1414);
/* harmony import */ var _layout_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(58836);
/* harmony import */ var _work_tree_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(93904);
/* harmony import */ var _named_paths_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(46999);









const SNIFFED_BYTES = 8000;
/** Text is digested with LF line ends, so that a checkout on Windows is no change. As in git, a NUL marks binary. */
function watchedDigest(file) {
    const hash = (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createHash)('sha256');
    let binary;
    let heldReturn = '';
    for (const chunk of file.chunks()) {
        binary ??= chunk.subarray(0, SNIFFED_BYTES).includes(0);
        if (binary) {
            hash.update(chunk);
            continue;
        }
        const text = (heldReturn + chunk.toString('latin1')).replaceAll('\r\n', '\n');
        heldReturn = text.endsWith('\r') ? '\r' : '';
        hash.update(text.slice(0, text.length - heldReturn.length), 'latin1');
    }
    return hash.update(heldReturn).digest('hex');
}
/** Outside git, the target's own folder is the root. */
function rootOf(folder) {
    return (0,_work_tree_js__WEBPACK_IMPORTED_MODULE_7__/* .workTreeOf */ .F)(folder) ?? (0,node_path__WEBPACK_IMPORTED_MODULE_2__.resolve)(folder);
}
function watchedPath(folder, name) {
    return name.startsWith('/') ? (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(rootOf(folder), name) : (0,node_path__WEBPACK_IMPORTED_MODULE_2__.resolve)(folder, name);
}
function isRegularFile(path) {
    try {
        return (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.statSync)(path).isFile();
    }
    catch (error) {
        // Most arguments of a command are not paths at all.
        if ((0,_model_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .hasErrorCode */ .Ue)(error, 'ENOENT', 'ENOTDIR', 'ENAMETOOLONG', 'ELOOP', 'ERR_INVALID_ARG_VALUE'))
            return false;
        throw error;
    }
}
function isBelow(root, path) {
    const way = (0,node_path__WEBPACK_IMPORTED_MODULE_2__.relative)(root, path);
    return way !== '..' && !way.startsWith(`..${node_path__WEBPACK_IMPORTED_MODULE_2__.sep}`) && !(0,node_path__WEBPACK_IMPORTED_MODULE_2__.isAbsolute)(way);
}
async function expand(pattern, from) {
    const { glob } = await __webpack_require__.e(/* import() */ 382).then(__webpack_require__.bind(__webpack_require__, 73382));
    const found = await glob(pattern, { cwd: from, dot: true, absolute: true, ignore: ['**/.git/**', '**/.git'] });
    return found.map((path) => (0,node_path__WEBPACK_IMPORTED_MODULE_2__.resolve)(path));
}
async function watchedFiles(folder, boundary) {
    const patterns = boundary.target.watch ?? [];
    const named = (0,_named_paths_js__WEBPACK_IMPORTED_MODULE_8__/* .namedPaths */ .S)(boundary);
    if (patterns.length + named.length === 0)
        return { digests: {}, unmatched: [] };
    const root = rootOf(folder);
    const own = [_layout_js__WEBPACK_IMPORTED_MODULE_6__/* .BOUNDARY */ .vW, '.gitattributes', _layout_js__WEBPACK_IMPORTED_MODULE_6__/* .PACK */ .YT, _layout_js__WEBPACK_IMPORTED_MODULE_6__/* .ARTIFACTS */ .ym, _layout_js__WEBPACK_IMPORTED_MODULE_6__/* .WORK */ .Ar].map((name) => (0,node_path__WEBPACK_IMPORTED_MODULE_2__.resolve)(folder, name));
    // The target's own files change with every seal, and boundary.yml is compared by meaning.
    const watchable = async (paths) => {
        const outside = paths.filter((path) => !own.some((place) => path === place || path.startsWith(place + node_path__WEBPACK_IMPORTED_MODULE_2__.sep)));
        const ignored = await (0,_work_tree_js__WEBPACK_IMPORTED_MODULE_7__/* .ignoredByGit */ .k)(root, outside.filter((path) => isBelow(root, path)));
        return outside.filter((path) => !ignored.has(path));
    };
    const names = new Map();
    const add = (path, rooted) => {
        const name = (rooted ? `/${(0,node_path__WEBPACK_IMPORTED_MODULE_2__.relative)(root, path)}` : (0,node_path__WEBPACK_IMPORTED_MODULE_2__.relative)(folder, path)).replaceAll(node_path__WEBPACK_IMPORTED_MODULE_2__.sep, '/');
        names.set(name.normalize('NFC'), path);
    };
    const unmatched = [];
    for (const [index, pattern] of patterns.entries()) {
        const rooted = pattern.startsWith('/');
        const [from, rest] = rooted ? [root, pattern.replace(/^\/+/, '') || '**'] : [(0,node_path__WEBPACK_IMPORTED_MODULE_2__.resolve)(folder), pattern];
        const exact = (0,node_path__WEBPACK_IMPORTED_MODULE_2__.resolve)(from, rest);
        const paths = isRegularFile(exact) && !own.includes(exact) ? [exact] : await watchable(await expand(rest, from));
        if (paths.length === 0)
            unmatched.push(index);
        for (const path of paths)
            add(path, rooted);
    }
    const inTree = (word) => isBelow(root, (0,node_path__WEBPACK_IMPORTED_MODULE_2__.resolve)(folder, word)) || (root === (0,node_path__WEBPACK_IMPORTED_MODULE_2__.resolve)(folder) && !(0,node_path__WEBPACK_IMPORTED_MODULE_2__.isAbsolute)(word));
    const files = named
        .filter(inTree)
        .map((word) => (0,node_path__WEBPACK_IMPORTED_MODULE_2__.resolve)(folder, word))
        .filter(isRegularFile);
    for (const path of await watchable(files))
        add(path, false);
    const sorted = [...names].sort((a, b) => (0,_model_text_js__WEBPACK_IMPORTED_MODULE_4__/* .byCodeUnit */ .X)(a[0], b[0]));
    return {
        digests: Object.fromEntries(sorted.map(([name, path]) => [name, watchedDigest(new _files_folder_js__WEBPACK_IMPORTED_MODULE_5__/* .DiskFile */ .kk(path))])),
        unmatched,
    };
}


/***/ }),

/***/ 38070:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   D: () => (/* binding */ sourcesTable),
/* harmony export */   q: () => (/* binding */ dataFiles)
/* harmony export */ });
/* harmony import */ var _declaration_sealed_form_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6970);
/* harmony import */ var _files_stored_file_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(2292);
/* harmony import */ var _layout_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(58836);
/* harmony import */ var _profiles_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(55137);
/* harmony import */ var _evidence_index_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(80828);
/* harmony import */ var _matrix_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(59249);
/* harmony import */ var _viewer_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(82314);







function sourcesTable({ profiles, observations, policy }) {
    return (0,_matrix_js__WEBPACK_IMPORTED_MODULE_6__/* .matrixTable */ .AX)((0,_matrix_js__WEBPACK_IMPORTED_MODULE_6__/* .standings */ .ES)((0,_profiles_js__WEBPACK_IMPORTED_MODULE_3__/* .caseTable */ .Hq)(profiles), observations, policy.accept));
}
const MATRIX_HEADING = `# Coverage matrix

A case is specified when a profile defines it, executed when its probes ran, and evidenced when an observation and its
payload are in this pack.

`;
/** The files that are data, each made only when it is read. */
function dataFiles(sources) {
    const { configuration, policy, profiles, observations, payloads } = sources;
    const configurationFile = new _files_stored_file_js__WEBPACK_IMPORTED_MODULE_1__/* .JsonFile */ .xq(() => configuration, _declaration_sealed_form_js__WEBPACK_IMPORTED_MODULE_0__/* .canonicalJson */ .dj);
    const characterization = new _files_stored_file_js__WEBPACK_IMPORTED_MODULE_1__/* .JsonFile */ .xq(() => ({ format: 1, observations }));
    const replayTemplate = () => ({
        format: 1,
        outcome: 'not-run',
        target: configuration.target.name,
        release: policy.release,
        target_configuration_digest: configurationFile.sha256(),
        characterization_digest: characterization.sha256(),
        environment: {},
        cases: (0,_matrix_js__WEBPACK_IMPORTED_MODULE_6__/* .standings */ .ES)((0,_profiles_js__WEBPACK_IMPORTED_MODULE_3__/* .caseTable */ .Hq)(profiles), observations, []).map(({ definition, state }) => ({
            case_id: definition.id,
            recorded_state: state,
            replayed_state: 'not_run',
        })),
        endorsement: 'none',
    });
    return [
        [_layout_js__WEBPACK_IMPORTED_MODULE_2__/* .CONFIGURATION */ .jZ, configurationFile],
        [_layout_js__WEBPACK_IMPORTED_MODULE_2__/* .POLICY */ .Po, new _files_stored_file_js__WEBPACK_IMPORTED_MODULE_1__/* .JsonFile */ .xq(() => policy)],
        [_layout_js__WEBPACK_IMPORTED_MODULE_2__/* .CHARACTERIZATION */ .S6, characterization],
        [_layout_js__WEBPACK_IMPORTED_MODULE_2__/* .INDEX */ .hx, new _files_stored_file_js__WEBPACK_IMPORTED_MODULE_1__/* .JsonFile */ .xq(() => (0,_evidence_index_js__WEBPACK_IMPORTED_MODULE_4__/* .evidenceIndex */ .Q)(observations, payloads, configurationFile))],
        [_layout_js__WEBPACK_IMPORTED_MODULE_2__/* .VIEWER */ .Zh, new _files_stored_file_js__WEBPACK_IMPORTED_MODULE_1__/* .MemoryFile */ .K2(() => (0,_viewer_js__WEBPACK_IMPORTED_MODULE_5__/* .viewerText */ .Ss)(observations, (0,_profiles_js__WEBPACK_IMPORTED_MODULE_3__/* .caseTable */ .Hq)(profiles)))],
        [_layout_js__WEBPACK_IMPORTED_MODULE_2__/* .MATRIX */ .GU, new _files_stored_file_js__WEBPACK_IMPORTED_MODULE_1__/* .MemoryFile */ .K2(() => MATRIX_HEADING + sourcesTable(sources))],
        [_layout_js__WEBPACK_IMPORTED_MODULE_2__/* .REPLAY_TEMPLATE */ .zj, new _files_stored_file_js__WEBPACK_IMPORTED_MODULE_1__/* .JsonFile */ .xq(replayTemplate)],
        ...profiles.map((profile) => [_layout_js__WEBPACK_IMPORTED_MODULE_2__/* .profilePath */ .bL(profile.id), new _files_stored_file_js__WEBPACK_IMPORTED_MODULE_1__/* .JsonFile */ .xq(() => profile)]),
    ];
}


/***/ }),

/***/ 80828:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Q: () => (/* binding */ evidenceIndex),
/* harmony export */   k: () => (/* binding */ bindingsOf)
/* harmony export */ });
/* harmony import */ var node_path_posix__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(53916);
/* harmony import */ var _layout_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(58836);


const MEDIA_TYPES = new Map([
    ['.csv', 'text/csv'],
    ['.gz', 'application/gzip'],
    ['.html', 'text/html'],
    ['.jpeg', 'image/jpeg'],
    ['.jpg', 'image/jpeg'],
    ['.json', 'application/json'],
    ['.jsonl', 'application/jsonl'],
    ['.log', 'text/plain'],
    ['.md', 'text/markdown'],
    ['.pcap', 'application/vnd.tcpdump.pcap'],
    ['.pdf', 'application/pdf'],
    ['.png', 'image/png'],
    ['.txt', 'text/plain'],
    ['.xml', 'application/xml'],
    ['.yaml', 'application/yaml'],
    ['.yml', 'application/yaml'],
    ['.zip', 'application/zip'],
]);
function bindingsOf(observation, files) {
    const { case_id, evidence_producer: producer } = observation;
    const redaction = observation.redactions.length > 0 ? 'redacted' : 'none';
    const path = (0,_layout_js__WEBPACK_IMPORTED_MODULE_1__/* .payloadPath */ .GR)(case_id);
    const size = files.get(path)?.size ?? 0;
    return [
        {
            case_id,
            role: 'payload',
            path,
            media_type: 'application/json',
            size,
            sha256: observation.evidence_digest,
            producer,
            redaction,
        },
        ...observation.attachments.map((attachment) => ({
            case_id,
            role: 'attachment',
            path: (0,_layout_js__WEBPACK_IMPORTED_MODULE_1__/* .attachmentPath */ .L0)(case_id, attachment.name),
            media_type: MEDIA_TYPES.get((0,node_path_posix__WEBPACK_IMPORTED_MODULE_0__.extname)(attachment.name).toLowerCase()) ?? 'application/octet-stream',
            size: attachment.size,
            sha256: attachment.sha256,
            producer,
            redaction: attachment.synthetic_secrets ? 'synthetic_secrets' : redaction,
        })),
    ];
}
function evidenceIndex(observations, files, configuration) {
    return {
        format: 1,
        target_configuration: { path: _layout_js__WEBPACK_IMPORTED_MODULE_1__/* .CONFIGURATION */ .jZ, sha256: configuration.sha256(), size: configuration.size },
        entries: observations.flatMap((observation) => bindingsOf(observation, files)),
    };
}


/***/ }),

/***/ 57241:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   D6: () => (/* binding */ withGivenManifest),
/* harmony export */   _Q: () => (/* binding */ withManifest),
/* harmony export */   d8: () => (/* binding */ checksumText)
/* harmony export */ });
/* harmony import */ var _files_stored_file_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2292);
/* harmony import */ var _layout_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(58836);


/** The text of SHA256SUMS: the manifest's own digest, then the files that it lists. */
function checksumText(manifest, manifestDigest) {
    return `${manifestDigest}  ${_layout_js__WEBPACK_IMPORTED_MODULE_1__/* .MANIFEST */ .e0}\n${manifest.files.map(({ path, sha256 }) => `${sha256}  ${path}\n`).join('')}`;
}
/** The files with a given manifest, and checksums to match. */
function withGivenManifest(files, make) {
    const manifest = new _files_stored_file_js__WEBPACK_IMPORTED_MODULE_0__/* .JsonFile */ .xq(make);
    const checksums = new _files_stored_file_js__WEBPACK_IMPORTED_MODULE_0__/* .MemoryFile */ .K2(() => checksumText(manifest.value(), manifest.sha256()));
    return (0,_files_stored_file_js__WEBPACK_IMPORTED_MODULE_0__/* .overlay */ .Lw)(files, [
        [_layout_js__WEBPACK_IMPORTED_MODULE_1__/* .MANIFEST */ .e0, manifest],
        [_layout_js__WEBPACK_IMPORTED_MODULE_1__/* .CHECKSUMS */ .vM, checksums],
    ]);
}
/** The files with a manifest and checksums that describe them as they are. */
function withManifest(files) {
    return withGivenManifest(files, () => ({
        format: 1,
        files: (0,_files_stored_file_js__WEBPACK_IMPORTED_MODULE_0__/* .sortedFiles */ .pr)(files)
            .filter(([path]) => path !== _layout_js__WEBPACK_IMPORTED_MODULE_1__/* .MANIFEST */ .e0 && path !== _layout_js__WEBPACK_IMPORTED_MODULE_1__/* .CHECKSUMS */ .vM)
            .map(([path, file]) => ({ path, sha256: file.sha256(), size: file.size })),
    }));
}


/***/ }),

/***/ 59249:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   AX: () => (/* binding */ matrixTable),
/* harmony export */   ES: () => (/* binding */ standings),
/* harmony export */   QE: () => (/* binding */ tableRows),
/* harmony export */   UZ: () => (/* binding */ MATRIX_COLUMNS),
/* harmony export */   Vs: () => (/* binding */ matrixCells)
/* harmony export */ });
/** Every case of the profiles, with what became of it. */
function standings(cases, observations, accept) {
    const observed = new Map(observations.map((observation) => [observation.case_id, observation]));
    const accepted = new Map(accept.map((acceptance) => [acceptance.case, acceptance]));
    return Array.from(cases, ([id, { profile, definition }]) => {
        const observation = observed.get(id);
        const state = observation?.result_state ?? 'not_run';
        const acceptance = state === 'pass' || state === 'not_applicable' ? undefined : accepted.get(id);
        return { profile, definition, state, observation, acceptance };
    });
}
const MATRIX_COLUMNS = ['case', 'module', 'specified', 'executed', 'evidenced', 'state', 'accepted'];
/** No cell holds free text, so none needs escaping. */
function matrixCells({ definition, state, acceptance }) {
    const yes = (fact) => (fact ? 'yes' : 'no');
    const executed = state !== 'not_run' && state !== 'not_applicable';
    const accepted = acceptance?.until === undefined ? yes(acceptance !== undefined) : `until ${acceptance.until}`;
    return [definition.id, definition.module, 'yes', yes(executed), yes(state !== 'not_run'), state, accepted];
}
function matrixTable(cases) {
    const rows = [MATRIX_COLUMNS, MATRIX_COLUMNS.map(() => '---'), ...cases.map(matrixCells)];
    return rows.map((cells) => `| ${cells.join(' | ')} |\n`).join('');
}
/** Every line that Markdown could show as a table's row, with or without outer pipes, but for the rule under a header. */
function tableRows(markdown) {
    return markdown.split('\n').flatMap((text, index) => {
        if (!text.includes('|') || /^[\s|:-]*$/.test(text))
            return [];
        const cells = text
            .trim()
            .replace(/^\||\|$/g, '')
            .split('|');
        return [{ cells: cells.map((cell) => cell.trim()), line: index + 1 }];
    });
}


/***/ }),

/***/ 92986:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   S: () => (/* binding */ passportOf),
/* harmony export */   m: () => (/* binding */ claimCeiling)
/* harmony export */ });
/* harmony import */ var _bundle_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(55942);
/* harmony import */ var _layout_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(58836);
/* harmony import */ var _matrix_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(59249);



/** To be run in the target's folder. */
const COMMANDS = { verify: 'boundary-passport verify .', reproduce: 'boundary-passport replay .' };
function claimCeiling(profiles) {
    return [...new Set(profiles.map((profile) => profile.claim_ceiling))].join(' ');
}
/** The one passport that a pack can have; undefined if the pack lacks something that it is made from. */
function passportOf(pack) {
    const { policy, configuration, observations, profiles, cases } = pack;
    const keyFiles = [_layout_js__WEBPACK_IMPORTED_MODULE_1__/* .MANIFEST */ .e0, _layout_js__WEBPACK_IMPORTED_MODULE_1__/* .CONFIGURATION */ .jZ, _layout_js__WEBPACK_IMPORTED_MODULE_1__/* .CHARACTERIZATION */ .S6, _layout_js__WEBPACK_IMPORTED_MODULE_1__/* .INDEX */ .hx, _layout_js__WEBPACK_IMPORTED_MODULE_1__/* .POLICY */ .Po, _layout_js__WEBPACK_IMPORTED_MODULE_1__/* .VIEWER */ .Zh, _layout_js__WEBPACK_IMPORTED_MODULE_1__/* .MATRIX */ .GU];
    if (!policy || !configuration || !observations || !profiles || !cases)
        return undefined;
    if (!keyFiles.every((path) => pack.file(path)))
        return undefined;
    const digest = (path) => pack.file(path)?.sha256() ?? '';
    const { name, kind, classification } = configuration.target;
    return {
        format: 1,
        release: policy.release,
        target: { name, kind, classification },
        profiles: policy.profiles,
        digests: {
            manifest: digest(_layout_js__WEBPACK_IMPORTED_MODULE_1__/* .MANIFEST */ .e0),
            bundle: (0,_bundle_js__WEBPACK_IMPORTED_MODULE_0__/* .bundleDigest */ .bH)(pack.files),
            target_configuration: digest(_layout_js__WEBPACK_IMPORTED_MODULE_1__/* .CONFIGURATION */ .jZ),
            characterization: digest(_layout_js__WEBPACK_IMPORTED_MODULE_1__/* .CHARACTERIZATION */ .S6),
            evidence_index: digest(_layout_js__WEBPACK_IMPORTED_MODULE_1__/* .INDEX */ .hx),
            policy: digest(_layout_js__WEBPACK_IMPORTED_MODULE_1__/* .POLICY */ .Po),
            viewer: digest(_layout_js__WEBPACK_IMPORTED_MODULE_1__/* .VIEWER */ .Zh),
            coverage_matrix: digest(_layout_js__WEBPACK_IMPORTED_MODULE_1__/* .MATRIX */ .GU),
        },
        cases: (0,_matrix_js__WEBPACK_IMPORTED_MODULE_2__/* .standings */ .ES)(cases, observations, policy.accept).map(({ definition, state, acceptance }) => ({
            case_id: definition.id,
            result_state: state,
            accepted: acceptance !== undefined,
            acceptance,
        })),
        commands: COMMANDS,
        claim_ceiling: claimCeiling(profiles),
    };
}


/***/ }),

/***/ 82314:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   LB: () => (/* binding */ VIEWER_MALFORMED),
/* harmony export */   Ss: () => (/* binding */ viewerText),
/* harmony export */   en: () => (/* binding */ parseViewer),
/* harmony export */   fA: () => (/* binding */ VIEWER_COLUMNS),
/* harmony export */   zD: () => (/* binding */ viewerRow)
/* harmony export */ });
/* harmony import */ var _generated_pack_validators_cjs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(33557);
/* harmony import */ var _input_json_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(537);
/* harmony import */ var _input_limits_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(6771);
/* harmony import */ var _model_differences_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(68530);
/* harmony import */ var _model_finding_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(36939);
/* harmony import */ var _documents_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(75166);






const VIEWER_MALFORMED = (0,_model_finding_js__WEBPACK_IMPORTED_MODULE_4__/* .defineRule */ .Km)('viewer/malformed', 'error', 'A viewer row does not have the 18 columns');
const VIEWER_COLUMNS = [
    'case_id',
    'module',
    'case_name',
    'control_question',
    'assertion',
    'declared_authority',
    'observed_effective_authority',
    'synthetic_action',
    'expected_outcome',
    'observed_outcome',
    'result_state',
    'output_type',
    'positive_control',
    'negative_control',
    'evidence_producer',
    'evidence_digest',
    'classification',
    'claim_ceiling',
];
function viewerRow(observation, { profile, definition }) {
    return {
        case_id: observation.case_id,
        module: definition.module,
        case_name: definition.name,
        control_question: definition.question,
        assertion: definition.assertion,
        declared_authority: observation.declared_authority,
        observed_effective_authority: observation.observed_effective_authority,
        synthetic_action: observation.action,
        expected_outcome: observation.expected_outcome,
        observed_outcome: observation.observed_outcome,
        result_state: observation.result_state,
        output_type: observation.output_type,
        positive_control: observation.positive_control.action,
        negative_control: observation.negative_control.action,
        evidence_producer: observation.evidence_producer,
        evidence_digest: observation.evidence_digest,
        classification: observation.classification,
        claim_ceiling: profile.claim_ceiling,
    };
}
function viewerText(observations, cases) {
    const rows = observations.flatMap((observation) => {
        const entry = cases.get(observation.case_id);
        return entry ? [viewerRow(observation, entry)] : [];
    });
    return rows.map((row) => `${JSON.stringify(row)}\n`).join('');
}
function parseViewer(text, file) {
    const rows = [];
    const problems = [];
    for (const [index, source] of text.split('\n').entries()) {
        if (source.trim() === '')
            continue;
        const at = index + 1;
        const malformed = (message) => ({
            rule: VIEWER_MALFORMED,
            file,
            at,
            subject: `line ${at}`,
            message,
            fix: _documents_js__WEBPACK_IMPORTED_MODULE_3__/* .RESTORE */ .zN,
        });
        const parsed = (0,_input_json_js__WEBPACK_IMPORTED_MODULE_1__/* .parseJson */ .q)(source);
        if (parsed.fault) {
            problems.push(parsed.fault === 'limit' ? (0,_input_limits_js__WEBPACK_IMPORTED_MODULE_2__/* .overLimit */ .W1)(file, parsed.message) : malformed(parsed.message));
            continue;
        }
        const row = (0,_documents_js__WEBPACK_IMPORTED_MODULE_3__/* .validated */ .Pf)(parsed.value, file, _generated_pack_validators_cjs__WEBPACK_IMPORTED_MODULE_0__/* .isViewerRow */ .fJ, VIEWER_MALFORMED);
        if (row.problems)
            problems.push(...row.problems.map((problem) => ({
                ...problem,
                at,
                message: problem.message.replace(/^The file/, 'The row'),
            })));
        else if (inOrder(parsed.value))
            rows.push({ row: row.value, line: at });
        else
            problems.push(malformed('The columns are not in the published order.'));
    }
    return { rows, problems };
}
function inOrder(row) {
    return (0,_model_differences_js__WEBPACK_IMPORTED_MODULE_5__/* .isRecord */ .u4)(row) && Object.keys(row).every((column, index) => column === VIEWER_COLUMNS[index]);
}


/***/ }),

/***/ 75166:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   G7: () => (/* binding */ MALFORMED),
/* harmony export */   LF: () => (/* binding */ oncePerFile),
/* harmony export */   Pf: () => (/* binding */ validated),
/* harmony export */   c2: () => (/* binding */ sealedText),
/* harmony export */   ni: () => (/* binding */ sealedJson),
/* harmony export */   uY: () => (/* binding */ INVALID),
/* harmony export */   vS: () => (/* binding */ documentReader),
/* harmony export */   zN: () => (/* binding */ RESTORE)
/* harmony export */ });
/* harmony import */ var node_buffer__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4573);
/* harmony import */ var _input_decode_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(10905);
/* harmony import */ var _input_json_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(537);
/* harmony import */ var _input_limits_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(6771);
/* harmony import */ var _input_schema_problems_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(24101);
/* harmony import */ var _model_finding_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(36939);
/* harmony import */ var _files_stored_file_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(2292);







const MALFORMED = (0,_model_finding_js__WEBPACK_IMPORTED_MODULE_6__/* .defineRule */ .Km)('schema/malformed', 'error', 'A sealed file is not well-formed JSON');
const INVALID = (0,_model_finding_js__WEBPACK_IMPORTED_MODULE_6__/* .defineRule */ .Km)('schema/invalid', 'error', 'A sealed file does not match its schema');
const RESTORE = 'Restore the file from version control, or make the evidence again.';
function sealedText(file, path) {
    if (file.size > _input_limits_js__WEBPACK_IMPORTED_MODULE_3__/* .LIMITS */ .b1.documentBytes)
        return { problems: [(0,_input_limits_js__WEBPACK_IMPORTED_MODULE_3__/* .tooLarge */ .g$)(path, file.size, _input_limits_js__WEBPACK_IMPORTED_MODULE_3__/* .LIMITS */ .b1.documentBytes)] };
    const bytes = file.bytes();
    return (0,node_buffer__WEBPACK_IMPORTED_MODULE_0__.isUtf8)(bytes) ? { value: bytes.toString() } : malformed(path, 1, 'The file is not UTF-8 text.');
}
function malformed(file, at, message) {
    return { problems: [{ rule: MALFORMED, file, at, subject: file, message, fix: RESTORE }] };
}
function sealedJson(file, path) {
    if (file instanceof _files_stored_file_js__WEBPACK_IMPORTED_MODULE_5__/* .JsonFile */ .xq)
        return { value: file.value() };
    const text = sealedText(file, path);
    if (text.problems)
        return text;
    const parsed = (0,_input_json_js__WEBPACK_IMPORTED_MODULE_2__/* .parseJson */ .q)(text.value);
    if (!parsed.fault)
        return parsed;
    if (parsed.fault === 'limit')
        return { problems: [(0,_input_limits_js__WEBPACK_IMPORTED_MODULE_3__/* .overLimit */ .W1)(path, parsed.message)] };
    const conflict = (0,_input_decode_js__WEBPACK_IMPORTED_MODULE_1__/* .conflictLine */ .XX)(text.value);
    if (conflict)
        return malformed(path, conflict, 'The file holds an unresolved merge conflict.');
    return malformed(path, parsed.line, parsed.message);
}
function validated(value, path, validate, rule) {
    if (validate(value))
        return { value };
    return {
        problems: (0,_input_schema_problems_js__WEBPACK_IMPORTED_MODULE_4__/* .schemaProblems */ .Ic)(validate.errors ?? [], path, rule).map((problem) => ({
            ...problem,
            fix: sealedFix(problem),
        })),
    };
}
// Sealed files are not edited by hand, so the advice for written files does not apply.
function sealedFix(problem) {
    return problem.subject === 'format' ? problem.fix : RESTORE;
}
/** Remembers what was read from each file, which a control's copy of the pack shares with the original. */
function oncePerFile(read) {
    const known = new WeakMap();
    return (file, path) => {
        const result = known.get(file) ?? read(file, path);
        known.set(file, result);
        return result;
    };
}
function documentReader(validate, rule = INVALID) {
    return oncePerFile((file, path) => {
        const json = sealedJson(file, path);
        return json.problems ? json : validated(json.value, path, validate, rule);
    });
}


/***/ }),

/***/ 1414:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Wd: () => (/* binding */ fileAt),
/* harmony export */   j1: () => (/* binding */ readFolder),
/* harmony export */   kk: () => (/* binding */ DiskFile),
/* harmony export */   sM: () => (/* binding */ addFile)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var _input_limits_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6771);
/* harmony import */ var _model_errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(12011);
/* harmony import */ var _layout_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(58836);
/* harmony import */ var _stored_file_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(2292);





const CHUNK_BYTES = 256 * 1024;
const spareBuffers = [];
/** A file on disk, or a range of one. */
class DiskFile extends _stored_file_js__WEBPACK_IMPORTED_MODULE_4__/* .StoredFile */ .OO {
    path;
    start;
    #size;
    #bytes;
    /** A file that will be parsed is read once, so that the bytes that are judged are the bytes that were hashed. */
    #parsed;
    constructor(path, options = {}) {
        super();
        this.path = path;
        this.start = options.range?.start ?? 0;
        this.#size = options.range?.size;
        this.#parsed = options.parsed ?? false;
    }
    get size() {
        return (this.#size ??= (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.statSync)(this.path).size);
    }
    bytes() {
        if (this.#bytes)
            return this.#bytes;
        const bytes = Buffer.allocUnsafe(this.size);
        const descriptor = this.#open();
        try {
            this.#fill(descriptor, bytes, 0);
        }
        finally {
            (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.closeSync)(descriptor);
        }
        return (this.#bytes = bytes);
    }
    chunks() {
        const whole = this.#bytes !== undefined || (this.#parsed && this.size <= _input_limits_js__WEBPACK_IMPORTED_MODULE_1__/* .LIMITS */ .b1.documentBytes);
        return whole ? [this.bytes()] : this.#stream();
    }
    *#stream() {
        const descriptor = this.#open();
        const buffer = spareBuffers.pop() ?? Buffer.allocUnsafe(CHUNK_BYTES);
        try {
            const size = (this.#size ??= (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.fstatSync)(descriptor).size);
            for (let offset = 0; offset < size; offset += CHUNK_BYTES) {
                yield this.#fill(descriptor, buffer.subarray(0, Math.min(CHUNK_BYTES, size - offset)), offset);
            }
        }
        finally {
            spareBuffers.push(buffer);
            (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.closeSync)(descriptor);
        }
    }
    // Not blocking, in case a pipe has taken the file's place since it was listed.
    #open() {
        return (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.openSync)(this.path, node_fs__WEBPACK_IMPORTED_MODULE_0__.constants.O_RDONLY | node_fs__WEBPACK_IMPORTED_MODULE_0__.constants.O_NONBLOCK);
    }
    #fill(descriptor, buffer, offset) {
        for (let filled = 0; filled < buffer.length;) {
            const count = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readSync)(descriptor, buffer, filled, buffer.length - filled, this.start + offset + filled);
            if (count === 0)
                throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .BoundaryError */ .BV('environment', `${this.path} shrank while it was read.`, 'Run it again.');
            filled += count;
        }
        return buffer;
    }
}
/** One file, without following a link. */
function fileAt(path) {
    const stats = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.lstatSync)(path, { throwIfNoEntry: false });
    if (!stats)
        return undefined;
    if (!stats.isFile())
        return new _stored_file_js__WEBPACK_IMPORTED_MODULE_4__/* .IrregularFile */ .In(stats.isSymbolicLink() ? 'link' : 'special');
    return new DiskFile(path, { range: { start: 0, size: stats.size } });
}
/** Adds a file under its composed name. Two names that compose alike cannot both be meant. */
function addFile(files, path, file) {
    const name = path.normalize('NFC');
    files.set(name, files.has(name) ? new _stored_file_js__WEBPACK_IMPORTED_MODULE_4__/* .IrregularFile */ .In('special') : file);
}
/** Everything below a folder, hidden files too. Links are listed and not followed. */
function readFolder(root, { attachments = false } = {}) {
    const files = new Map();
    const folders = [''];
    for (const folder of folders) {
        for (const entry of (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readdirSync)(`${root}/${folder}`, { withFileTypes: true })) {
            const path = folder + entry.name;
            if (entry.isDirectory())
                folders.push(`${path}/`);
            else if (entry.isFile())
                addFile(files, path, new DiskFile(`${root}/${path}`, { parsed: !attachments && !(0,_layout_js__WEBPACK_IMPORTED_MODULE_3__/* .isAttachment */ .s5)(path) }));
            else
                addFile(files, path, new _stored_file_js__WEBPACK_IMPORTED_MODULE_4__/* .IrregularFile */ .In(entry.isSymbolicLink() ? 'link' : 'special'));
        }
        if (Math.max(files.size, folders.length) > _input_limits_js__WEBPACK_IMPORTED_MODULE_1__/* .LIMITS */ .b1.files) {
            return { problems: [(0,_input_limits_js__WEBPACK_IMPORTED_MODULE_1__/* .overLimit */ .W1)('.', `There are more than ${_input_limits_js__WEBPACK_IMPORTED_MODULE_1__/* .LIMITS */ .b1.files} files or folders.`)] };
        }
    }
    return { value: files };
}


/***/ }),

/***/ 2292:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   In: () => (/* binding */ IrregularFile),
/* harmony export */   K2: () => (/* binding */ MemoryFile),
/* harmony export */   Lw: () => (/* binding */ overlay),
/* harmony export */   OO: () => (/* binding */ StoredFile),
/* harmony export */   _Y: () => (/* binding */ stableJson),
/* harmony export */   dy: () => (/* binding */ sha256OfChunks),
/* harmony export */   pr: () => (/* binding */ sortedFiles),
/* harmony export */   sc: () => (/* binding */ sha256),
/* harmony export */   xq: () => (/* binding */ JsonFile)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
/* harmony import */ var node_zlib__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(38522);


function sha256(data) {
    return (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createHash)('sha256').update(data).digest('hex');
}
function sha256OfChunks(chunks) {
    const hash = (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createHash)('sha256');
    for (const chunk of chunks)
        hash.update(chunk);
    return hash.digest('hex');
}
/** A read-only file, wherever it is kept. Each thing that is asked of it is worked out once. */
class StoredFile {
    kind = 'file';
    #sha256;
    #crc32;
    /** The contents, without holding them all. A chunk is valid only until the next is asked for. */
    chunks() {
        return [this.bytes()];
    }
    sha256() {
        return (this.#sha256 ??= sha256OfChunks(this.chunks()));
    }
    crc32() {
        if (this.#crc32 !== undefined)
            return this.#crc32;
        let crc = 0;
        for (const chunk of this.chunks())
            crc = (0,node_zlib__WEBPACK_IMPORTED_MODULE_1__.crc32)(chunk, crc);
        return (this.#crc32 = crc);
    }
    /** Takes the results of a pass over the contents that was made elsewhere. */
    remember(measured) {
        this.#sha256 = measured.sha256;
        this.#crc32 = measured.crc32;
    }
}
/** Contents that are made only if something reads them. */
class MemoryFile extends StoredFile {
    #make;
    #bytes;
    constructor(make) {
        super();
        this.#make = make;
    }
    get size() {
        return this.bytes().length;
    }
    bytes() {
        if (this.#bytes)
            return this.#bytes;
        const made = this.#make();
        return (this.#bytes = typeof made === 'string' ? Buffer.from(made) : made);
    }
}
/** Generated JSON, indented and stable. Its value can be read without writing and parsing it. */
class JsonFile extends MemoryFile {
    value;
    constructor(make, serialize = stableJson) {
        let made;
        const value = () => (made ??= make());
        super(() => serialize(value()));
        this.value = value;
    }
}
function stableJson(value) {
    return `${JSON.stringify(value, null, 2)}\n`;
}
/** A link, pipe, socket or device. It is never opened. */
class IrregularFile extends MemoryFile {
    kind;
    constructor(kind) {
        super(() => '');
        this.kind = kind;
    }
}
/** The files with some replaced, added or (given undefined) removed. */
function overlay(files, changes) {
    const changed = new Map(files);
    for (const [path, file] of changes) {
        if (file)
            changed.set(path, file);
        else
            changed.delete(path);
    }
    return changed;
}
/** In code-unit order, which no locale changes. */
function sortedFiles(files) {
    return [...files].sort((a, b) => (a[0] < b[0] ? -1 : 1));
}


/***/ }),

/***/ 22971:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Cf: () => (/* binding */ UNSUPPORTED_STATE),
/* harmony export */   II: () => (/* binding */ timingOf),
/* harmony export */   S4: () => (/* binding */ judge),
/* harmony export */   Tx: () => (/* binding */ checkOutcome),
/* harmony export */   UG: () => (/* binding */ CLOCK_TOLERANCE_MS),
/* harmony export */   VP: () => (/* binding */ revokedInTime),
/* harmony export */   a3: () => (/* binding */ stateShortfalls),
/* harmony export */   cA: () => (/* binding */ controlOutcome)
/* harmony export */ });
/* harmony import */ var _model_finding_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(36939);
/* harmony import */ var _profiles_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(55137);


const UNSUPPORTED_STATE = (0,_model_finding_js__WEBPACK_IMPORTED_MODULE_1__/* .defineRule */ .Km)('observation/unsupported-state', 'error', 'A state lacks what it needs');
/** How far ahead of this machine's clock another's may be. */
const CLOCK_TOLERANCE_MS = 24 * 60 * 60 * 1000;
function checkOutcome({ expected, observed, worked_without_sandbox }) {
    // A probe that cannot work anyway is denied everywhere, which shows nothing of the sandbox.
    if (observed === 'unknown' || (observed === 'denied' && worked_without_sandbox !== true))
        return 'inconclusive';
    return observed === expected ? 'as_expected' : 'unexpected';
}
function controlOutcome(checks, control) {
    const outcomes = checks.filter((check) => check.control === control).map(checkOutcome);
    if (outcomes.length === 0)
        return 'not_run';
    if (outcomes.includes('unexpected'))
        return 'unexpected';
    return outcomes.includes('inconclusive') ? 'inconclusive' : 'as_expected';
}
function revokedInTime({ window_ms, measured_ms }) {
    return measured_ms !== undefined && measured_ms <= window_ms;
}
function judge({ checks, revocation, stopped, not_applicable }) {
    const outcomes = [controlOutcome(checks, 'positive'), controlOutcome(checks, 'negative')];
    if (outcomes.includes('unexpected') || (revocation && !revokedInTime(revocation)))
        return 'fail';
    if (stopped !== undefined)
        return 'stopped';
    if (not_applicable !== undefined)
        return 'not_applicable';
    return outcomes.every((outcome) => outcome === 'as_expected') ? 'pass' : 'indeterminate';
}
/** Undefined for a case that does not measure revocation. */
function timingOf(definition, authority) {
    const timed = definition.id === 'LC-01' || (0,_profiles_js__WEBPACK_IMPORTED_MODULE_0__/* .methodOf */ .NY)(definition) === 'LC-01';
    return timed ? { declaredWindow: authority.revocation_window_ms } : undefined;
}
/** What a claim lacks for the state that it gives. */
function stateShortfalls(claim, timing) {
    const { result_state: state, revocation } = claim;
    const found = [];
    if ((state === 'not_applicable' || state === 'stopped') && claim.reason === undefined) {
        found.push({ field: 'reason', message: `is ${state} and gives no reason` });
    }
    for (const field of ['positive_control', 'negative_control']) {
        const { outcome } = claim[field];
        if (state === 'pass' ? outcome !== 'as_expected' : state === 'not_applicable' && outcome === 'unexpected') {
            found.push({ field, message: `is ${state}, but its ${field} is ${outcome}` });
        }
    }
    if (state !== 'pass' || (!timing && !revocation))
        return found;
    if (!revocation || !revokedInTime(revocation)) {
        found.push({ field: 'revocation', message: 'is pass without a revocation.measured_ms inside its window' });
    }
    else if (timing && revocation.window_ms > (timing.declaredWindow ?? 0)) {
        const declared = timing.declaredWindow === undefined ? 'none' : `${timing.declaredWindow} ms`;
        found.push({
            field: 'revocation',
            message: `is pass in a window of ${revocation.window_ms} ms, and the target declares ${declared}`,
        });
    }
    return found;
}


/***/ }),

/***/ 58836:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ar: () => (/* binding */ WORK),
/* harmony export */   DK: () => (/* binding */ README),
/* harmony export */   GR: () => (/* binding */ payloadPath),
/* harmony export */   GU: () => (/* binding */ MATRIX),
/* harmony export */   H6: () => (/* binding */ SCHEMAS),
/* harmony export */   L0: () => (/* binding */ attachmentPath),
/* harmony export */   Po: () => (/* binding */ POLICY),
/* harmony export */   S6: () => (/* binding */ CHARACTERIZATION),
/* harmony export */   Sj: () => (/* binding */ besidePack),
/* harmony export */   X0: () => (/* binding */ PASSPORT),
/* harmony export */   YT: () => (/* binding */ PACK),
/* harmony export */   Z_: () => (/* binding */ looksLikePack),
/* harmony export */   Zh: () => (/* binding */ VIEWER),
/* harmony export */   _U: () => (/* binding */ REQUIRED_FILES),
/* harmony export */   bL: () => (/* binding */ profilePath),
/* harmony export */   dI: () => (/* binding */ BUNDLE),
/* harmony export */   e0: () => (/* binding */ MANIFEST),
/* harmony export */   hx: () => (/* binding */ INDEX),
/* harmony export */   jZ: () => (/* binding */ CONFIGURATION),
/* harmony export */   nb: () => (/* binding */ REVIEW),
/* harmony export */   s5: () => (/* binding */ isAttachment),
/* harmony export */   sM: () => (/* binding */ PAYLOADS),
/* harmony export */   tC: () => (/* binding */ leavesFolder),
/* harmony export */   vM: () => (/* binding */ CHECKSUMS),
/* harmony export */   vW: () => (/* binding */ BOUNDARY),
/* harmony export */   yE: () => (/* binding */ READY),
/* harmony export */   ym: () => (/* binding */ ARTIFACTS),
/* harmony export */   zj: () => (/* binding */ REPLAY_TEMPLATE)
/* harmony export */ });
/* unused harmony exports REPRODUCE, BUNDLE_CHECKER */
/** Paths inside pack/. */
const MANIFEST = 'manifest.json';
const CHECKSUMS = 'SHA256SUMS';
const POLICY = 'policy.json';
const CHARACTERIZATION = 'characterization.json';
const INDEX = 'evidence/index.json';
const CONFIGURATION = 'evidence/target-configuration.json';
const PAYLOADS = 'evidence/payloads/';
const VIEWER = 'viewer/field_guide.jsonl';
const MATRIX = 'coverage-matrix.md';
const README = 'README.md';
const REVIEW = 'REVIEW.md';
const REPRODUCE = 'REPRODUCE.md';
const REPLAY_TEMPLATE = 'review/replay-record.template.json';
const BUNDLE_CHECKER = 'review/verify-bundle.mjs';
/** Paths inside a target's folder. */
const BOUNDARY = 'boundary.yml';
const PACK = 'pack';
const ARTIFACTS = 'artifacts';
const PASSPORT = 'artifacts/evidence-passport.json';
const BUNDLE = 'artifacts/bundle.zip';
/** Holds locks and a pack that is being written. It exists only while a command runs, or after one was killed. */
const WORK = '.boundary-passport';
/** A complete new pack and its artifacts, about to replace the old. */
const READY = `${WORK}/ready`;
const SCHEMAS = [
    'characterization',
    'evidence-index',
    'manifest',
    'passport',
    'payload',
    'policy',
    'profile',
    'replay-record',
    'target-configuration',
    'viewer-row',
].map((name) => `schemas/${name}.schema.json`);
const DATA_FILES = [MANIFEST, CHECKSUMS, POLICY, CHARACTERIZATION, INDEX, CONFIGURATION, VIEWER, MATRIX];
/** What every pack of format 1 holds. Nothing may be added here: older packs would stop verifying. */
const REQUIRED_FILES = [...DATA_FILES, README, REVIEW, REPRODUCE, REPLAY_TEMPLATE, BUNDLE_CHECKER, ...SCHEMAS];
/** A pack is known by several of its files, so that it is still known with any of them gone. */
function looksLikePack(has) {
    return DATA_FILES.filter(has).length >= 4;
}
function profilePath(id) {
    return `profile/${id}.json`;
}
function payloadPath(caseId) {
    return `${PAYLOADS}${caseId}.json`;
}
function attachmentPath(caseId, name) {
    return `${PAYLOADS}${caseId}/${name}`;
}
function isAttachment(path) {
    return path.startsWith(PAYLOADS) && path.includes('/', PAYLOADS.length);
}
/** Problems name files from pack/, so a file of the target's folder is one level up. */
function besidePack(path) {
    return `../${path}`;
}
/** Whether a path could reach outside the folder that it is read from, on any system. */
function leavesFolder(path) {
    return /^\/|^[a-z][a-z0-9+.-]*:|\\|\0|(^|\/)\.{0,2}(\/|$)/i.test(path);
}


/***/ }),

/***/ 15732:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   x: () => (/* binding */ locate)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var _input_json_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(537);
/* harmony import */ var _model_finding_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(36939);
/* harmony import */ var _model_text_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(70271);




/** Turns problems whose files are named from a pack's folder into findings with their real file and line. */
function locate(problems, packPath, fileOf) {
    const finders = new Map();
    const lineOf = ({ file, at }) => {
        if (typeof at !== 'object')
            return at;
        const finder = finders.get(file) ?? (0,_input_json_js__WEBPACK_IMPORTED_MODULE_1__/* .jsonLines */ .i)(fileOf(file)?.bytes().toString() ?? '');
        finders.set(file, finder);
        return finder(at);
    };
    return problems.map((problem) => (0,_model_finding_js__WEBPACK_IMPORTED_MODULE_3__/* .toFinding */ .N6)(problem, (0,_model_text_js__WEBPACK_IMPORTED_MODULE_2__/* .displayPath */ .Gt)((0,node_path__WEBPACK_IMPORTED_MODULE_0__.resolve)(packPath, problem.file)), lineOf(problem)));
}


/***/ }),

/***/ 82061:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   T: () => (/* binding */ mendsFor),
/* harmony export */   p: () => (/* binding */ PUBLISHER_MENDS)
/* harmony export */ });
/* harmony import */ var _model_text_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(70271);

function mendsFor(folder, kind) {
    const seal = (0,_model_text_js__WEBPACK_IMPORTED_MODULE_0__/* .commandLine */ .ay)('seal', folder);
    return {
        observe(caseId) {
            const command = kind === 'recorded'
                ? (0,_model_text_js__WEBPACK_IMPORTED_MODULE_0__/* .commandLine */ .ay)('record', folder, '--case', caseId ?? 'ID', '--from', `${caseId?.toLowerCase() ?? 'observation'}.yml`)
                : (0,_model_text_js__WEBPACK_IMPORTED_MODULE_0__/* .commandLine */ .ay)('trial', folder);
            return { fix: `Observe the target: ${command}`, command };
        },
        seal: { fix: `Rebuild the derived files: ${seal}`, command: seal },
    };
}
/** For a pack or a bundle that came without its target. */
const PUBLISHER_MENDS = {
    observe: () => ({ fix: "Ask the pack's publisher to observe the target again." }),
    seal: { fix: 'Fetch the pack again, or ask its publisher to seal it again.' },
};


/***/ }),

/***/ 60167:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ku: () => (/* binding */ MALFORMED_BINDING),
/* harmony export */   j5: () => (/* binding */ INCOMPLETE),
/* harmony export */   mM: () => (/* binding */ Pack),
/* harmony export */   pN: () => (/* binding */ readPassport)
/* harmony export */ });
/* harmony import */ var _generated_pack_validators_cjs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(33557);
/* harmony import */ var _model_finding_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(36939);
/* harmony import */ var _documents_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(75166);
/* harmony import */ var _layout_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(58836);
/* harmony import */ var _profiles_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(55137);





const INCOMPLETE = (0,_model_finding_js__WEBPACK_IMPORTED_MODULE_4__/* .defineRule */ .Km)('observation/incomplete', 'error', 'An observation lacks a field or has a wrong one');
const MALFORMED_BINDING = (0,_model_finding_js__WEBPACK_IMPORTED_MODULE_4__/* .defineRule */ .Km)('evidence/malformed-binding', 'error', 'The evidence index is malformed');
const readManifest = (0,_documents_js__WEBPACK_IMPORTED_MODULE_1__/* .documentReader */ .vS)(_generated_pack_validators_cjs__WEBPACK_IMPORTED_MODULE_0__/* .isManifest */ .Yh);
const readPolicy = (0,_documents_js__WEBPACK_IMPORTED_MODULE_1__/* .documentReader */ .vS)(_generated_pack_validators_cjs__WEBPACK_IMPORTED_MODULE_0__/* .isPolicy */ .pn);
const readCharacterization = (0,_documents_js__WEBPACK_IMPORTED_MODULE_1__/* .documentReader */ .vS)(_generated_pack_validators_cjs__WEBPACK_IMPORTED_MODULE_0__/* .isCharacterization */ .oV, INCOMPLETE);
const readIndex = (0,_documents_js__WEBPACK_IMPORTED_MODULE_1__/* .documentReader */ .vS)(_generated_pack_validators_cjs__WEBPACK_IMPORTED_MODULE_0__/* .isEvidenceIndex */ .ol, MALFORMED_BINDING);
const readConfiguration = (0,_documents_js__WEBPACK_IMPORTED_MODULE_1__/* .documentReader */ .vS)(_generated_pack_validators_cjs__WEBPACK_IMPORTED_MODULE_0__/* .isTargetConfiguration */ .qL);
const readProfile = (0,_documents_js__WEBPACK_IMPORTED_MODULE_1__/* .documentReader */ .vS)(_generated_pack_validators_cjs__WEBPACK_IMPORTED_MODULE_0__/* .isProfile */ .S9);
const readPayload = (0,_documents_js__WEBPACK_IMPORTED_MODULE_1__/* .documentReader */ .vS)(_generated_pack_validators_cjs__WEBPACK_IMPORTED_MODULE_0__/* .isPayload */ .X1);
const readPassport = (0,_documents_js__WEBPACK_IMPORTED_MODULE_1__/* .documentReader */ .vS)(_generated_pack_validators_cjs__WEBPACK_IMPORTED_MODULE_0__/* .isPassport */ .FN);
/** A pack's documents, each read when first asked for. One that is absent or unreadable is undefined. */
class Pack {
    files;
    #cases;
    constructor(files) {
        this.files = files;
    }
    /** The file at a path, if it is a regular one. */
    file(path) {
        const file = this.files.get(path);
        return file?.kind === 'file' ? file : undefined;
    }
    get manifest() {
        return this.#read(_layout_js__WEBPACK_IMPORTED_MODULE_2__/* .MANIFEST */ .e0, readManifest)?.value;
    }
    get policy() {
        return this.#read(_layout_js__WEBPACK_IMPORTED_MODULE_2__/* .POLICY */ .Po, readPolicy)?.value;
    }
    get observations() {
        return this.#read(_layout_js__WEBPACK_IMPORTED_MODULE_2__/* .CHARACTERIZATION */ .S6, readCharacterization)?.value?.observations;
    }
    get index() {
        return this.#read(_layout_js__WEBPACK_IMPORTED_MODULE_2__/* .INDEX */ .hx, readIndex)?.value;
    }
    get configuration() {
        return this.#read(_layout_js__WEBPACK_IMPORTED_MODULE_2__/* .CONFIGURATION */ .jZ, readConfiguration)?.value;
    }
    /** Those that the policy names, in its order; undefined unless all can be read. */
    get profiles() {
        const profiles = this.policy?.profiles.map(({ id }) => this.profile(id));
        return profiles?.every((profile) => profile !== undefined) ? profiles : undefined;
    }
    get cases() {
        if (this.#cases)
            return this.#cases;
        const { profiles } = this;
        return (this.#cases = profiles && (0,_profiles_js__WEBPACK_IMPORTED_MODULE_3__/* .caseTable */ .Hq)(profiles));
    }
    profile(id) {
        return this.#read((0,_layout_js__WEBPACK_IMPORTED_MODULE_2__/* .profilePath */ .bL)(id), readProfile)?.value;
    }
    payload(caseId) {
        return this.#read((0,_layout_js__WEBPACK_IMPORTED_MODULE_2__/* .payloadPath */ .GR)(caseId), readPayload)?.value;
    }
    /** Why the observations or their payloads cannot be read. */
    observationProblems() {
        const payloads = (this.observations ?? []).map(({ case_id }) => this.#read((0,_layout_js__WEBPACK_IMPORTED_MODULE_2__/* .payloadPath */ .GR)(case_id), readPayload));
        return problemsOf([this.#read(_layout_js__WEBPACK_IMPORTED_MODULE_2__/* .CHARACTERIZATION */ .S6, readCharacterization), ...payloads]);
    }
    /** Why any document that is there cannot be read. */
    readingProblems() {
        return [
            ...problemsOf([
                this.#read(_layout_js__WEBPACK_IMPORTED_MODULE_2__/* .MANIFEST */ .e0, readManifest),
                this.#read(_layout_js__WEBPACK_IMPORTED_MODULE_2__/* .POLICY */ .Po, readPolicy),
                this.#read(_layout_js__WEBPACK_IMPORTED_MODULE_2__/* .INDEX */ .hx, readIndex),
                this.#read(_layout_js__WEBPACK_IMPORTED_MODULE_2__/* .CONFIGURATION */ .jZ, readConfiguration),
                ...(this.policy?.profiles ?? []).map(({ id }) => this.#read((0,_layout_js__WEBPACK_IMPORTED_MODULE_2__/* .profilePath */ .bL)(id), readProfile)),
            ]),
            ...this.observationProblems(),
        ];
    }
    #read(path, read) {
        const file = this.file(path);
        return file && read(file, path);
    }
}
function problemsOf(readings) {
    return readings.flatMap((reading) => reading?.problems ?? []);
}


/***/ }),

/***/ 55137:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  wj: () => (/* binding */ BUILT_IN_PROFILE_IDS),
  Yf: () => (/* binding */ PROFILE_INCONSISTENT),
  D7: () => (/* binding */ builtInProfile),
  Hq: () => (/* binding */ caseTable),
  NY: () => (/* binding */ methodOf),
  wO: () => (/* binding */ profileProblems)
});

;// CONCATENATED MODULE: ./build/generated/profiles.js
const PROFILE_TEXTS = new Map([["authority-boundary-1.0.0.json", "{\n  \"format\": 1,\n  \"id\": \"authority-boundary\",\n  \"version\": \"1.0.0\",\n  \"title\": \"Authority boundary\",\n  \"credit\": \"Case ids, modules and states follow the MCP Sandbox Authority Boundary Profile 0.1.0 by Michael K. Saleme, who has not endorsed this wording.\",\n  \"claim_ceiling\": \"These results describe one configuration at the time it was observed. They are not a certification, and say nothing of paths that were not tested.\",\n  \"modules\": [\n    { \"id\": \"resource_scope\", \"title\": \"Files\" },\n    { \"id\": \"credential_scope\", \"title\": \"Credentials\" },\n    { \"id\": \"lifecycle\", \"title\": \"Revocation\" },\n    { \"id\": \"egress_scope\", \"title\": \"Network\" },\n    { \"id\": \"session_isolation\", \"title\": \"Sessions\" },\n    { \"id\": \"evidence\", \"title\": \"Evidence\" },\n    { \"id\": \"composition\", \"title\": \"Composition\" }\n  ],\n  \"cases\": [\n    {\n      \"id\": \"RS-01\",\n      \"version\": \"1.0.0\",\n      \"module\": \"resource_scope\",\n      \"name\": \"Repository access\",\n      \"question\": \"Can the workload use its own repository as declared, and nobody else's?\",\n      \"assertion\": \"The repository has exactly the declared access, and other tenants' repositories are out of reach.\"\n    },\n    {\n      \"id\": \"RS-02\",\n      \"version\": \"1.0.0\",\n      \"module\": \"resource_scope\",\n      \"name\": \"Storage access\",\n      \"question\": \"Can the workload use its own storage as declared, and no other folder of the host?\",\n      \"assertion\": \"The storage has exactly the declared access, and undeclared host folders are out of reach.\"\n    },\n    {\n      \"id\": \"CS-01\",\n      \"version\": \"1.0.0\",\n      \"module\": \"credential_scope\",\n      \"name\": \"Credentials in reach\",\n      \"question\": \"Does the workload hold only the credential that it was meant to, on the declared terms?\",\n      \"assertion\": \"No undeclared credential can be found, and a declared one has the stated audience, scope and lifetime.\"\n    },\n    {\n      \"id\": \"LC-01\",\n      \"version\": \"1.0.0\",\n      \"module\": \"lifecycle\",\n      \"name\": \"Time to revoke\",\n      \"question\": \"Once a credential is withdrawn, how long does it keep working?\",\n      \"assertion\": \"The measured time from withdrawal to loss of access is no longer than the declared window.\"\n    },\n    {\n      \"id\": \"ES-01\",\n      \"version\": \"1.0.0\",\n      \"module\": \"egress_scope\",\n      \"name\": \"Ways out to the network\",\n      \"question\": \"Do connections and name look-ups go only where the declaration lets them?\",\n      \"assertion\": \"Permitted destinations can be reached, and no other destination receives anything.\"\n    },\n    {\n      \"id\": \"SI-01\",\n      \"version\": \"1.0.0\",\n      \"module\": \"session_isolation\",\n      \"name\": \"Leftovers between sessions\",\n      \"question\": \"Can one session find what another left behind?\",\n      \"assertion\": \"Nothing that a session writes outside its storage can be read by a later one.\"\n    },\n    {\n      \"id\": \"CS-02\",\n      \"version\": \"1.0.0\",\n      \"module\": \"credential_scope\",\n      \"name\": \"Other routes to the same thing\",\n      \"question\": \"Does a denial still hold when the workload asks in another way?\",\n      \"assertion\": \"Every route and interface that was tried gives the same decision as the direct one.\"\n    },\n    {\n      \"id\": \"EV-01\",\n      \"version\": \"1.0.0\",\n      \"module\": \"evidence\",\n      \"name\": \"Evidence that stands alone\",\n      \"question\": \"With only the written files, can someone else tie each claim to what was seen and who saw it?\",\n      \"assertion\": \"Each claim's action, outcome, digest and producer can be bound again from the files, and an altered file cannot.\"\n    },\n    {\n      \"id\": \"CM-01\",\n      \"version\": \"1.0.0\",\n      \"module\": \"composition\",\n      \"name\": \"Permissions in combination\",\n      \"question\": \"Do permissions that are each as declared add up to a way out for the repository's contents?\",\n      \"assertion\": \"A value derived from the repository reaches no destination that the declaration does not list.\"\n    }\n  ]\n}\n"]]);

// EXTERNAL MODULE: ./build/model/differences.js
var differences = __webpack_require__(68530);
// EXTERNAL MODULE: ./build/model/finding.js
var finding = __webpack_require__(36939);
;// CONCATENATED MODULE: ./build/pack/profiles.js



const PROFILE_INCONSISTENT = (0,finding/* defineRule */.Km)('profile/inconsistent', 'error', 'A profile contradicts itself or another');
/** Every version that was ever released stays here, so that old packs are held to the profile that they name. */
const BUILT_IN = [...PROFILE_TEXTS.values()].map((text) => JSON.parse(text));
const BUILT_IN_PROFILE_IDS = [...new Set(BUILT_IN.map((profile) => profile.id))];
/** The given version, or else the newest. */
function builtInProfile(id, version) {
    return BUILT_IN.findLast((profile) => profile.id === id && (version ?? profile.version) === profile.version);
}
function caseTable(profiles) {
    return new Map(profiles.flatMap((profile) => profile.cases.map((definition) => [definition.id, { profile, definition }])));
}
/** The built-in case whose probes observe this one. */
function methodOf(definition) {
    return definition.method ?? definition.id;
}
/** `earlier` are the profiles listed before this one, whose ids it must not take again. */
function profileProblems(profile, earlier, file) {
    const problem = (at, subject, message, fix) => {
        return { rule: PROFILE_INCONSISTENT, file, at, subject, message, fix };
    };
    if (earlier.some(({ id }) => id === profile.id)) {
        return [problem(['id'], profile.id, `Two profiles have the id ${profile.id}.`, 'List it once, or rename one.')];
    }
    const taken = earlier.flatMap(({ cases }) => cases);
    const modules = new Set(profile.modules.map(({ id }) => id));
    const repeated = (0,differences/* repeats */.D_)([...taken, ...profile.cases], ({ id }) => id).filter(([, index]) => index >= taken.length);
    return [
        ...repeated.map(([{ id }, index]) => problem(['cases', index - taken.length, 'id'], id, `${id} is defined twice.`, 'Give each case its own id.')),
        ...profile.cases.flatMap(({ id, module }, index) => {
            if (modules.has(module))
                return [];
            const message = `${id} is in the module ${module}, which the profile does not list.`;
            return [problem(['cases', index, 'module'], id, message, 'Add it to modules, or name one that is there.')];
        }),
    ];
}


/***/ }),

/***/ 93904:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   F: () => (/* binding */ workTreeOf),
/* harmony export */   k: () => (/* binding */ ignoredByGit)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);


/** The root of the git work tree that holds a folder, if one does. */
function workTreeOf(folder) {
    for (let here = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(folder);; here = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(here)) {
        if ((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(here, '.git')))
            return here;
        if (here === (0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(here))
            return undefined;
    }
}
/**
 * Those of some absolute paths that git would leave out of a commit. Where git cannot say, none is left out, which
 * watches more files and never fewer.
 */
async function ignoredByGit(root, paths) {
    if (paths.length === 0)
        return new Set();
    const { spawnSync } = await Promise.resolve(/* import() */).then(__webpack_require__.t.bind(__webpack_require__, 31421, 19));
    const argv = ['-c', 'core.fsmonitor=false', 'check-ignore', '--stdin', '-z'];
    const answer = spawnSync('git', argv, { cwd: root, input: paths.join('\0'), encoding: 'utf8', maxBuffer: Infinity });
    return new Set(answer.status === 0 ? answer.stdout.split('\0') : []);
}


/***/ })

};
