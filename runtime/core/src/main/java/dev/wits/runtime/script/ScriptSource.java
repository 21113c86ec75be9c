package dev.wits.runtime.script;

import dev.wits.schema.expression.Scope;
import dev.wits.schema.xml.Element;

/**
 * A {@code Script} node's text and what it can see.
 *
 * @param element its {@code text()} is the script
 */
public record ScriptSource(Element element, Scope scope) {}
