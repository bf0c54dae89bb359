wolfwright_layer(USES tools/bundled tools/edit tools/paint tools/project)
