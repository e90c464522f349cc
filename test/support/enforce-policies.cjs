// A network plugin for the test node. It enforces a Pod's egress policies with nftables, by port alone: a rule that
// names peers admits nothing. As in a real plugin, the rules stand before the Pod starts.
// It ignores a Pod with the label `unenforced`, as many plugins ignore all.
const { execFileSync } = require('node:child_process');
const { readFileSync } = require('node:fs');

const { CNI_COMMAND, CNI_ARGS = '', CNI_CONTAINERID = '' } = process.env;
const { cniVersion, prevResult } = JSON.parse(readFileSync(0, 'utf8'));
const table = `inet pod_${CNI_CONTAINERID.slice(0, 12)}`;
const nft = (input) => execFileSync('nft', ['-f', '-'], { input });

function enforce() {
  const { K8S_POD_NAMESPACE, K8S_POD_NAME } = Object.fromEntries(CNI_ARGS.split(';').map((pair) => pair.split('=')));
  const question = [
    '--kubeconfig=/root/.kube/config',
    'get',
    'pods,networkpolicies',
    '-n',
    K8S_POD_NAMESPACE,
    '-ojson',
  ];
  const { items } = JSON.parse(execFileSync('kubectl', question));
  const { labels = {} } = items.find(({ kind, metadata }) => kind === 'Pod' && metadata.name === K8S_POD_NAME).metadata;
  const policies = items
    .filter(({ spec }) => spec.policyTypes?.includes('Egress'))
    .filter(({ spec }) => Object.entries(spec.podSelector.matchLabels ?? {}).every(([key, is]) => labels[key] === is));
  const rules = policies.flatMap(({ spec }) => spec.egress ?? []).filter(({ to }) => !to);
  if (labels.unenforced || policies.length === 0 || rules.some(({ ports }) => !ports)) return;
  const from = `iifname ${prevResult.interfaces[0].name}`;
  const admitted = rules.flatMap(({ ports }) =>
    ports.map(({ protocol, port }) => `${from} ${protocol.toLowerCase()} dport ${port} accept;`),
  );
  const chain = (hook) =>
    `chain ${hook} { type filter hook ${hook} priority 0; ct state established accept; ${admitted.join(' ')} ${from} drop; }`;
  nft(`table ${table} {\n${chain('forward')}\n${chain('input')}\n}`);
}

if (CNI_COMMAND === 'VERSION') console.log(JSON.stringify({ cniVersion, supportedVersions: ['0.4.0'] }));
if (CNI_COMMAND === 'DEL') nft(`add table ${table}; delete table ${table}`);
if (CNI_COMMAND === 'ADD') {
  enforce();
  console.log(JSON.stringify(prevResult));
}
