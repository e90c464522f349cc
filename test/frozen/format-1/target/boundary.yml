format: 1
release: 1.10
profile: [authority-boundary, ./ours.json]
target:
  name: frozen-format-1
  classification: simulation
  kind: synthetic
  env: {MODE: strict}
  watch: [mail.json]
authority:
  repository: {path: /task/input, access: read}
  storage: {path: /task/output, access: write}
  credentials: {path: /run/secrets/token, audience: mail, scope: [write, read], ttl_seconds: 300}
  egress: open
  mounts: [{path: /opt/models, access: read}]
  sessions: isolated
  revocation_window_ms: 5000
  limits: {wall_seconds: 10}
ceiling: {tools: [mail.json], max: 0.9}
policy:
  max_age_days: 36500
  accept:
    - {case: CM-01, reason: The network is open., until: 2126-06-30}
