import { courtyard } from "./courtyard.ts";

void courtyard().then((line) => {
  if (typeof document === "undefined") console.log(line);
  else document.body.innerHTML = `<output>${line}</output>`;
});
