require('./bundle/index.js').runWorker();
