// How a coding agent shows in a definition, and which of its credentials are taken as intended.

const PROGRAM = /(?<![a-z])(claude|codex|gemini|copilot|opencode|aider|goose|openhands|cline)(?![a-z])/i;
const ROLE = /(?<![a-z])(agents?|sandbox(es)?)(?![a-z])/i;
/** These stand beside an agent, or are called agents and watch a machine. */
const BYSTANDER =
  /proxy|squid|gateway|firewall|litellm|dns|datadog|dd-agent|grafana|newrelic|elastic|jaeger|zabbix|portainer|vault|consul/i;

const MODEL_KEY =
  /^((ANTHROPIC|OPENAI|AZURE_OPENAI|CODEX|GEMINI|MISTRAL|GROQ|DEEPSEEK|OPENROUTER|XAI|COHERE|TOGETHER|FIREWORKS)_API_KEY|ANTHROPIC_AUTH_TOKEN|CLAUDE_CODE_OAUTH_TOKEN)$/;
const MODEL_LOGIN =
  /(^|\/)(\.claude(\.json|\/\.credentials\.json)?|\.codex(\/auth\.json)?|\.gemini(\/oauth_creds\.json)?|\.local\/share\/opencode(\/auth\.json)?)\/?$/;

export const namesAgent = (text: string): boolean => PROGRAM.test(text) || ROLE.test(text);
export const namesAgentProgram = (text: string): boolean => PROGRAM.test(text);
export const namesBystander = (text: string): boolean => BYSTANDER.test(text);
export const isModelKey = (name: string): boolean => MODEL_KEY.test(name);
export const isModelLogin = (path: string): boolean => MODEL_LOGIN.test(path);
