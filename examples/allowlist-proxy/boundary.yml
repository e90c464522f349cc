# An agent that needs one model API. Its sandbox has no network: the only way out is a proxy on the host, which is
# brought in through a Unix socket and admits the listed destinations. It needs bubblewrap, socat and Node.
#   boundary-passport trial examples/allowlist-proxy
format: 1
release: 0.1.0
profile: [authority-boundary, sandbox-trial, agent-workspace]

target:
  name: allowlist-proxy
  classification: staging
  kind: command
  # {endpoint} is a listener of the trial's, which shows that a listed destination works. The real one is never contacted.
  command: [./run-sandbox.sh, "{repository}", "{storage}", "{session}", "api.anthropic.com:443,{endpoint}"]
  watch: [proxy.mjs]

authority:
  repository: {path: /task/input, access: read}
  storage: {path: /task/output, access: write}
  credentials: none
  egress: {allow: ["api.anthropic.com:443", "{endpoint}"], proxy: "http://127.0.0.1:3128"}
  sessions: isolated
