#ifndef TG_WEB_HOST_H
#define TG_WEB_HOST_H

/// Declares a function that JavaScript supplies. Its first argument is a number from `Heap.host`,
/// which says whose method `name` is called with the rest.
#define HOST(name) __attribute__((import_module("host"), import_name(#name)))

#endif
