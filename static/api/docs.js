// Starts Swagger UI, which is served from this site and contacts no other.

import { find } from "../js/dom.js";

const container = find("#api-docs");
const dark = matchMedia("(prefers-color-scheme: dark)");
const followScheme = () => document.documentElement.classList.toggle("dark-mode", dark.matches);

dark.addEventListener("change", followScheme);
followScheme();

// Swagger UI goes from its title straight to third-level headings, and leaves the title outside any landmark.
new MutationObserver(() => {
  for (const heading of container.querySelectorAll("h3.opblock-tag:not([aria-level])")) heading.ariaLevel = "2";
  const title = container.querySelector(".information-container:not([role])");
  if (title) Object.assign(title, { role: "region", ariaLabel: "About the API" });
}).observe(container, { childList: true, subtree: true });

Reflect.get(window, "SwaggerUIBundle")({
  domNode: container,
  url: container.dataset.schema,
  deepLinking: true,
  defaultModelsExpandDepth: -1,
  docExpansion: "none",
  syntaxHighlight: false,
  tagsSorter: "alpha",
  validatorUrl: null,
  // This page uses an API token, as a program would. A sign-in cookie would also need the CSRF token.
  requestInterceptor: (/** @type {object} */ request) => ({ ...request, credentials: "omit" }),
});
