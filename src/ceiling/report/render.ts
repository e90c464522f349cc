import type { Measurement } from '../measure/model.js';
import { sarifLog } from '../../report/sarif.js';
import { ceilingJson, figuresOf } from './data.js';
import { ceilingHtml } from './html.js';
import { ceilingMarkdown } from './markdown.js';
import { ceilingText } from './text.js';

export function renderCeiling(
  measurement: Measurement,
  format: 'text' | 'json' | 'sarif' | 'markdown' | 'html',
  withPairs: boolean,
): string {
  switch (format) {
    case 'text':
      return ceilingText(measurement);
    case 'json':
      return ceilingJson(measurement, withPairs);
    case 'sarif':
      return sarifLog(measurement.findings, figuresOf(measurement));
    case 'markdown':
      return ceilingMarkdown(measurement);
    case 'html':
      return ceilingHtml(measurement);
  }
}
