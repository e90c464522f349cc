import { createHash } from 'node:crypto';
import { VERSION } from '../../model/version.js';
import { type Content, markup } from './markup.js';
import { PAGE_STYLE } from './page-style.js';

export interface Page {
  readonly title: string;
  /** Added to the shared style. It is the program's own text, never a user's. */
  readonly style?: string;
  /** What stands in `<main>`, starting with the one `<h1>`. */
  readonly body: Content;
}

/** One self-contained page. Its policy allows its own style sheet and nothing else: no script, request or inline style. */
export function renderPage({ title, style = '', body }: Page): string {
  const css = PAGE_STYLE + style;
  const digest = createHash('sha256').update(css).digest('base64');
  return `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'sha256-${digest}'; base-uri 'none'; form-action 'none'">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="color-scheme" content="light dark">
${markup`<title>${title}</title>`.source}
<style>${css}</style>
</head>
<body>
${markup`<main>${body}</main>`.source}
<footer>Made by boundary-passport ${VERSION}. This page runs no script and loads nothing.</footer>
</body>
</html>
`;
}
