import { readdirSync, readFileSync } from 'node:fs';
import ts from 'typescript';
import { packagePath } from '../../../src/cli/paths.ts';

/** These show codes, and make none. */
const ONLY_SHOW_CODES = /^(cli|client|catalogue|views)\b/;

/** Every text that the Worker's source puts in a property, a variable, a parameter or a pair's half called `code`. */
export function emittedCodes() {
  const files = readdirSync(packagePath('src'), { recursive: true, encoding: 'utf8' })
    .filter((path) => /\.tsx?$/.test(path) && !ONLY_SHOW_CODES.test(path))
    .map((path) =>
      ts.createSourceFile(path, readFileSync(packagePath(`src/${path}`), 'utf8'), ts.ScriptTarget.Latest, true),
    );
  const nodes = files.flatMap(descendants);
  const parameters = nodes.filter((node) => ts.isParameter(node) && isCalledCode(node));
  const places = new Map(parameters.map((node) => [nameOf(node.parent), node.parent.parameters.indexOf(node)]));
  const filesWithPairs = new Set(nodes.filter(opensPairWithCode).map((node) => node.getSourceFile()));

  const codes = nodes.flatMap((node) => {
    if (ts.isPropertyAssignment(node) || ts.isVariableDeclaration(node)) {
      if (node.name.getText() === 'NOTES') return descendants(node).filter(ts.isPropertyAssignment).map(nameOfProperty);
      return isCalledCode(node) ? textsOf(node.initializer) : [];
    }
    if (ts.isCallOrNewExpression(node)) return textsOf(node.arguments?.[places.get(calleeOf(node))]);
    const isPair = ts.isArrayLiteralExpression(node) && node.elements.length === 2;
    return isPair && filesWithPairs.has(node.getSourceFile()) ? textsOf(node.elements[0]) : [];
  });
  return new Set(codes);
}

function descendants(root) {
  const nodes = [];
  const visit = (node) => {
    nodes.push(node);
    node.forEachChild(visit);
  };
  visit(root);
  return nodes;
}

const isCalledCode = (node) => node.name?.getText() === 'code';
const nameOfProperty = (property) => property.name.getText();
const calleeOf = (call) => (call.expression.name ?? call.expression).getText();
const opensPairWithCode = (node) =>
  (ts.isTupleTypeNode(node) || ts.isArrayBindingPattern(node)) &&
  node.elements.length === 2 &&
  isCalledCode(node.elements[0]);

/** A constructor goes by its class's name, and an arrow function by its variable's. */
const nameOf = (callable) => (callable.name ?? callable.parent.name)?.getText();

function textsOf(expression) {
  if (!expression) return [];
  if (ts.isConditionalExpression(expression)) return [expression.whenTrue, expression.whenFalse].flatMap(textsOf);
  return ts.isStringLiteralLike(expression) ? [expression.text] : [];
}
