const bundle = require('./bundle/index.js');

bundle.useWorkerEntry(require.resolve('./worker.js'));
bundle.runAction();
