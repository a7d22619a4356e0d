import { render } from "preact";
import { load, type Tallgrass } from "tallgrass";
import { App } from "./app";
import { wasm } from "./bundled";
import { Atlas } from "./tables/atlas";
import { causeOf } from "./words";
import { Project } from "./world/project";

const page = document.getElementById("page") ?? document.body;

async function start(engine: Tallgrass): Promise<void> {
  const [project, atlas] = [new Project(engine), new Atlas(engine)];
  // Whatever becomes of a kept world, its files must stay within reach.
  await project.resume().finally(() => render(<App project={project} atlas={atlas} />, page));
}

void load({ wasm: wasm() }).then(start, (error: unknown) => {
  page.textContent = `The playground cannot start in this browser: ${causeOf(error)}`;
});
