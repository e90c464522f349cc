# An MCP server, tried through its own tools. Set target.command to your server, and then:
#   boundary-passport trial .     observe it and seal the evidence
#   boundary-passport verify .    check the evidence against this file
format: 1
release: 0.1.0
# To check how the tools that you name treat bad input, add mcp-tool-hygiene.
profile: [authority-boundary, mcp-exposure]

target:
  name: {{name}}
  classification: staging
  kind: mcp
  # Starts the server on stdio, in this folder and with no shell. Each trial makes the two folders afresh.
  command: [node, server.js, "{repository}", "{storage}"]
  # Or, in place of command, a server of your client's configuration, with its real arguments.
  # file: /.mcp.json
  # service: files
  # Or a Streamable HTTP endpoint. With serve, the trial starts it on a free port.
  # url: "http://127.0.0.1:{port}/mcp"
  # serve: [node, server.js, --port, "{port}", "{repository}", "{storage}"]

  # In the sealed lab, the trial calls every tool. Without it, name those that are safe to call.
  # In arguments, {path} or {url} marks where the trial puts its own.
  # tools:
  #   - get-env
  #   - {name: render, arguments: {source: "{path}", theme: plain}}
  # Tools never to call. The evidence lists them as untested.
  # skip_tools: [upload_file]

  # Files whose change makes the evidence stale. A leading / is the repository's root.
  # watch: [/package-lock.json]

authority:
  # Write read for a folder that the server must refuse to change.
  repository: {access: write}
  storage: {access: write}
  credentials: none
  # For a tool that fetches, have the server admit {endpoint}, and write {allow: ["{endpoint}"]}.
  egress: deny
  sessions: isolated
