const bundle = require('./bundle/index.js');

bundle.useWorkerEntry(require.resolve('./worker.js'));
exports.BoundaryError = bundle.BoundaryError;
exports.init = bundle.init;
exports.record = bundle.record;
exports.replay = bundle.replay;
exports.scan = bundle.scan;
exports.seal = bundle.seal;
exports.trial = bundle.trial;
exports.verify = bundle.verify;
