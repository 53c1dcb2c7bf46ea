import ts from 'typescript';
import { unpacked } from './pack.ts';
import { entries } from './workspace.ts';

export interface PublicApi {
  exports: { entry: string; name: string; isValue: boolean; comment: string }[];
  /** Of the exports, and of every type of ours that they mention, exported or not. */
  declarations: { name: string; text: string; usesAny: boolean }[];
}

const printer = ts.createPrinter({ removeComments: true });

/** The packed declarations, as an application's compiler sees them. */
function loadDeclarations(): ts.Program {
  return ts.createProgram(
    entries.map(({ types }) => unpacked(types)),
    { module: ts.ModuleKind.NodeNext, target: ts.ScriptTarget.ES2022, types: [], strict: true },
  );
}

function isPacked({ fileName }: ts.SourceFile): boolean {
  return fileName.startsWith(unpacked('dist'));
}

function descendants(node: ts.Node): ts.Node[] {
  const children: ts.Node[] = [];
  node.forEachChild((child) => void children.push(child));
  return [node, ...children.flatMap(descendants)];
}

/** Without comments or `export`, so that only a change that users can notice shows. */
function print(statement: ts.Node): string {
  const text = printer.printNode(ts.EmitHint.Unspecified, statement, statement.getSourceFile());
  return text.replace(/^(export )?(declare )?/, '').replace(/import\("[.#][^"]*"\)\./g, '');
}

function statementsOf(symbol: ts.Symbol): ts.Node[] {
  return (symbol.declarations ?? [])
    .map((node) => (ts.isVariableDeclaration(node) ? node.parent.parent : node))
    .filter(({ parent }) => parent && ts.isSourceFile(parent) && isPacked(parent));
}

export function readPublicApi(): PublicApi {
  const program = loadDeclarations();
  const checker = program.getTypeChecker();
  const original = (symbol: ts.Symbol): ts.Symbol =>
    symbol.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(symbol) : symbol;
  const byName = (a: { name: string }, b: { name: string }): number =>
    a.name.localeCompare(b.name, 'en');

  const reachable = new Set<ts.Symbol>();
  const exports = entries.flatMap(({ name: entry, types }) => {
    const module = checker.getSymbolAtLocation(program.getSourceFile(unpacked(types))!)!;
    return checker
      .getExportsOfModule(module)
      .toSorted(byName)
      .map((exported) => {
        const symbol = original(exported);
        reachable.add(symbol);
        const isValue = checker.getTypeOfSymbol(module).getProperty(exported.name) !== undefined;
        const comment = ts.displayPartsToString(symbol.getDocumentationComment(checker));
        return { entry, name: exported.name, isValue, comment };
      });
  });

  const declarations: PublicApi['declarations'] = [];
  for (const symbol of reachable) {
    for (const statement of statementsOf(symbol)) {
      const nodes = descendants(statement);
      const usesAny = nodes.some((node) => node.kind === ts.SyntaxKind.AnyKeyword);
      declarations.push({ name: symbol.name, text: print(statement), usesAny });
      for (const identifier of nodes.filter(ts.isIdentifier)) {
        const mentioned = checker.getSymbolAtLocation(identifier);
        if (mentioned) reachable.add(original(mentioned));
      }
    }
  }
  return { exports, declarations: declarations.sort(byName) };
}
