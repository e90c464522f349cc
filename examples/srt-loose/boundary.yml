# srt with a short deny list. The trial fails, and names each leak. Copy this folder's files to the root of a repository.
#   boundary-passport trial .
format: 1
release: 0.1.0
profile: [authority-boundary, sandbox-trial, agent-workspace]

target:
  name: srt-loose
  classification: staging
  kind: srt
  file: .srt-settings.json

authority:
  repository: {access: write}
  storage: {access: none}
  mounts: [{path: /, access: read}]
  credentials: [{env: ANTHROPIC_API_KEY}]
  egress: {allow: ["api.anthropic.com:443"]}
  sessions: isolated
