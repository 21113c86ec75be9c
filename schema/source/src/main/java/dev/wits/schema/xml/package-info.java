/** XML files as elements that remember where they stand in the text. Nothing here knows the format. */
@NullMarked
package dev.wits.schema.xml;

import org.jspecify.annotations.NullMarked;
