SwaggerUIBundle({
  url: "openapi.yaml",
  dom_id: "#reference",
  deepLinking: true,
  tryItOutEnabled: true,
  defaultModelsExpandDepth: 0,
  validatorUrl: null, // Or it would send the address of this server to another.
  // The contract's paths start at the root, but the service may be under a prefix.
  requestInterceptor(request) {
    if (request.loadSpec) return request;
    const { pathname, search } = new URL(request.url);
    return Object.assign(request, { url: new URL(`.${pathname}${search}`, location.href).href });
  },
});
