// Runs the Python on standard input in 32-bit MicroPython, with the named folders importable.
import { readdirSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { loadMicroPython } from "@micropython/micropython-webassembly-pyscript/micropython.mjs";

const vm = await loadMicroPython({ heapsize: 8 << 20 });

function copy(source, target) {
  vm.FS.mkdirTree(target);
  for (const entry of readdirSync(source, { withFileTypes: true })) {
    const [from, to] = [join(source, entry.name), `${target}/${entry.name}`];
    if (entry.isDirectory() && entry.name !== "__pycache__") copy(from, to);
    else if (entry.name.endsWith(".py")) vm.FS.writeFile(to, readFileSync(from));
  }
}

for (const folder of process.argv.slice(2)) copy(folder, `/lib/${basename(folder)}`);
try {
  vm.runPython(readFileSync(0, "utf8"));
} catch (error) {
  console.error(error.message);
  process.exitCode = 1;
}
