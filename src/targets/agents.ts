// How a coding agent shows in a definition, and which of its credentials are taken as intended.
import { withoutComments } from '../input/shell-comments.js';

const PROGRAM = /(?<![a-z])(claude|codex|gemini|copilot|opencode|aider|goose|openhands|cline)(?![a-z])/i;
const ROLE = /(?<![a-z])(agents?|sandbox(es)?)(?![a-z])/i;
/** These stand beside an agent, or are called agents and watch a machine. */
const BYSTANDER =
  /proxy|squid|gateway|firewall|litellm|dns|datadog|dd-agent|grafana|newrelic|elastic|jaeger|zabbix|portainer|vault|consul/i;

const MODEL_KEY =
  /^((ANTHROPIC|OPENAI|AZURE_OPENAI|CODEX|GEMINI|MISTRAL|GROQ|DEEPSEEK|OPENROUTER|XAI|COHERE|TOGETHER|FIREWORKS)_API_KEY|ANTHROPIC_AUTH_TOKEN|CLAUDE_CODE_OAUTH_TOKEN)$/;
const MODEL_LOGIN =
  /(^|\/)(\.claude(\.json|\/\.credentials\.json)?|\.codex(\/auth\.json)?|\.gemini(\/oauth_creds\.json)?|\.local\/share\/opencode(\/auth\.json)?)\/?$/;

/** The commands that start one. */
export const AGENT_COMMANDS = ['claude', 'codex', 'gemini', 'copilot', 'opencode', 'aider', 'goose'];
/** Where a container gets programs of the trial's under those names. */
export const STAND_IN_FOLDER = '/.boundary-trial';
const CALL = new RegExp(
  String.raw`(^|[;&|]|\b(exec|then|do|else|gosu \S+|su-exec \S+)\s|\s--\s)\s*(${AGENT_COMMANDS.join('|')})(\s|;|$)`,
  'm',
);

export const isAgentCommand = (word: string): boolean => AGENT_COMMANDS.includes(word.replace(/^\S*\//, ''));
/** Whether a shell script starts an agent by its bare name, so that another program on the PATH can take its place. */
export const callsAgent = (script: string): boolean => CALL.test(withoutComments(script));
export const namesAgent = (text: string): boolean => PROGRAM.test(text) || ROLE.test(text);
export const namesAgentProgram = (text: string): boolean => PROGRAM.test(text);
export const namesBystander = (text: string): boolean => BYSTANDER.test(text);
export const isModelKey = (name: string): boolean => MODEL_KEY.test(name);
export const isModelLogin = (path: string): boolean => MODEL_LOGIN.test(path);
