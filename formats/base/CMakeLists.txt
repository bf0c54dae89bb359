wolfwright_layer()
