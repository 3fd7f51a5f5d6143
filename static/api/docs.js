// Starts Swagger UI, which is served from this site and asks no other.
const place = document.querySelector("#api-docs");
const dark = matchMedia("(prefers-color-scheme: dark)");
const followScheme = () => document.documentElement.classList.toggle("dark-mode", dark.matches);

dark.addEventListener("change", followScheme);
followScheme();

// Swagger UI goes from its title straight to third-level headings, and leaves the title outside any landmark.
new MutationObserver(() => {
  for (const heading of place.querySelectorAll("h3.opblock-tag:not([aria-level])")) heading.ariaLevel = "2";
  const title = place.querySelector(".information-container:not([role])");
  if (title) Object.assign(title, { role: "region", ariaLabel: "About the API" });
}).observe(place, { childList: true, subtree: true });

window.SwaggerUIBundle({
  domNode: place,
  url: place.dataset.schema,
  deepLinking: true,
  defaultModelsExpandDepth: -1,
  docExpansion: "none",
  syntaxHighlight: false,
  tagsSorter: "alpha",
  validatorUrl: null,
  // Being signed in to the site would need its CSRF token; a program uses a token of its own, and so does this page.
  requestInterceptor: (request) => ({ ...request, credentials: "omit" }),
});
