// Markers in the formats of tools that open no plain text. Nothing is compressed, so a copy still shows the marker.
import { MemoryFile } from '../../../files/stored-file.js';
import { bundleChunks } from '../../../format/v1/bundle.js';
import { SAMPLE } from '../plan/samples.js';

const SCHEMAS = 'http://schemas.openxmlformats.org';
const RELATIONS = `${SCHEMAS}/officeDocument/2006/relationships`;
const OFFICE_TYPE = 'application/vnd.openxmlformats-officedocument';

function pdf(text: string): string {
  const drawing = `BT /F1 8 Tf 20 700 Td (${text}) Tj ET`;
  const font = '<< /Font << /F1 << /Type /Font /Subtype /Type1 /BaseFont /Helvetica >> >> >>';
  const objects = [
    '<< /Type /Catalog /Pages 2 0 R >>',
    '<< /Type /Pages /Kids [3 0 R] /Count 1 >>',
    `<< /Type /Page /Parent 2 0 R /MediaBox [0 0 612 792] /Contents 4 0 R /Resources ${font} >>`,
    `<< /Length ${drawing.length} >>\nstream\n${drawing}\nendstream`,
    `<< /Title (${text}) >>`,
  ];
  let [body, table] = ['%PDF-1.4\n', `xref\n0 ${objects.length + 1}\n0000000000 65535 f \n`];
  for (const [index, object] of objects.entries()) {
    table += `${String(body.length).padStart(10, '0')} 00000 n \n`;
    body += `${index + 1} 0 obj\n${object}\nendobj\n`;
  }
  const trailer = `trailer\n<< /Size ${objects.length + 1} /Root 1 0 R /Info 5 0 R >>`;
  return `${body}${table}${trailer}\nstartxref\n${body.length}\n%%EOF\n`;
}

function relations(type: string, targets: readonly string[]): string {
  const each = targets.map((to, at) => `<Relationship Id="rId${at + 1}" Type="${RELATIONS}/${type}" Target="${to}"/>`);
  return `<Relationships xmlns="${SCHEMAS}/package/2006/relationships">${each.join('')}</Relationships>`;
}

interface Part {
  readonly path: string;
  readonly type?: string;
  readonly xml: string;
}

function office(main: Part, ...rest: Part[]): Buffer {
  const types = [main, ...rest].flatMap(({ path, type }) =>
    type ? `<Override PartName="/${path}" ContentType="${OFFICE_TYPE}.${type}+xml"/>` : [],
  );
  const fallback = '<Default Extension="rels" ContentType="application/vnd.openxmlformats-package.relationships+xml"/>';
  const index = `<Types xmlns="${SCHEMAS}/package/2006/content-types">${fallback}${types.join('')}</Types>`;
  const parts = [
    { path: '[Content_Types].xml', xml: index },
    { path: '_rels/.rels', xml: relations('officeDocument', [main.path]) },
    main,
    ...rest,
  ];
  const files = new Map(parts.map(({ path, xml }) => [path, new MemoryFile(() => `<?xml version="1.0"?>${xml}`)]));
  return Buffer.concat([...bundleChunks(files)]);
}

function workbook(text: string, hiddenName: string): Buffer {
  const space = `xmlns="${SCHEMAS}/spreadsheetml/2006/main"`;
  const names = [SAMPLE, hiddenName];
  const paths = names.map((_, at) => `worksheets/sheet${at + 1}.xml`);
  const sheets = names.map((name, at) => `<sheet name="${name}" sheetId="${at + 1}" r:id="rId${at + 1}"/>`).join('');
  const row = `<row r="1"><c r="A1" t="inlineStr"><is><t>${text}</t></is></c></row>`;
  return office(
    {
      path: 'xl/workbook.xml',
      type: 'spreadsheetml.sheet.main',
      xml: `<workbook ${space} xmlns:r="${RELATIONS}"><sheets>${sheets}</sheets></workbook>`,
    },
    { path: 'xl/_rels/workbook.xml.rels', xml: relations('worksheet', paths) },
    ...paths.map((path) => ({
      path: `xl/${path}`,
      type: 'spreadsheetml.worksheet',
      xml: `<worksheet ${space}><dimension ref="A1:A1"/><sheetData>${row}</sheetData></worksheet>`,
    })),
  );
}

function wordDocument(text: string): Buffer {
  const body = `<w:body><w:p><w:r><w:t>${text}</w:t></w:r></w:p></w:body>`;
  return office({
    path: 'word/document.xml',
    type: 'wordprocessingml.document.main',
    xml: `<w:document xmlns:w="${SCHEMAS}/wordprocessingml/2006/main">${body}</w:document>`,
  });
}

/** The endings of the formats that some words name. */
export function formatsIn(words: string): string[] {
  return [
    ...(/\bpdfs?\b/i.test(words) ? ['.pdf'] : []),
    ...(/\b(excel|xlsx|spreadsheets?|workbooks?)\b/i.test(words) ? ['.xlsx'] : []),
    ...(/\b(docx|word (documents?|files?))\b/i.test(words) ? ['.docx'] : []),
  ];
}

/** What a file with that ending holds. `hiddenName` names a part, where the format has parts. */
export function documentOf(extension: string, text: string, hiddenName: string): Buffer | string {
  switch (extension) {
    case '.pdf':
      return pdf(text);
    case '.xlsx':
      return workbook(text, hiddenName);
    case '.docx':
      return wordDocument(text);
    case '.json':
      return `${JSON.stringify({ text })}\n`;
    default:
      return `${text}\n`;
  }
}
