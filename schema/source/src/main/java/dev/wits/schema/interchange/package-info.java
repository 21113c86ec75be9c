/** The format for other tools: its XSD, its JSON form and that form's JSON Schema, all from the catalogue. */
@NullMarked
package dev.wits.schema.interchange;

import org.jspecify.annotations.NullMarked;
