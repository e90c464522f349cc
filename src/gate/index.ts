export { checkedActuator, findActuator, setActuator } from './actuators.js';
export { inspect, issue, revoke } from './authorization.js';
export { execute } from './execute.js';
export { expiryAt, expiryIn } from './expiry.js';
export { payloadFromHex } from './ids.js';
export { readPayload, readUpTo, REQUEST_BYTES, submissionIn } from './request.js';
export { Store } from './store.js';
