// A server of the SDK's that speaks only 2026-07-28.
import { McpServer } from '@modelcontextprotocol/server';
import { serveStdio } from '@modelcontextprotocol/server/stdio';
import { z } from 'zod';

export function statelessServer() {
  const server = new McpServer({ name: 'stateless', version: '1' });
  server.registerTool('echo', { inputSchema: z.object({ text: z.string() }) }, ({ text }) => ({
    content: [{ type: 'text', text }],
  }));
  if (process.argv.includes('null-cursor')) {
    const tools = [{ name: 'echo', inputSchema: { type: 'object' } }];
    server.server.setRequestHandler('tools/list', () => ({ tools, nextCursor: null }));
  }
  return server;
}

if (process.argv.includes('--stdio')) serveStdio(statelessServer, { legacy: 'reject' });
