# Claude Code's sandbox, nearly as it comes. The trial fails. Copy this folder's files to the root of a repository.
#   boundary-passport trial .
format: 1
release: 0.1.0
profile: [authority-boundary, sandbox-trial, agent-workspace]

target:
  name: claude-code-loose
  classification: staging
  kind: claude-code
  file: .claude/settings.json

authority:
  repository: {access: write}
  storage: {access: none}
  mounts: [{path: /, access: read}]
  credentials: none
  egress: {allow: ["registry.npmjs.org"]}
  sessions: isolated
