/** Imports the XML of BehaviorTree.CPP 3 and 4, and of Groot. */
@NullMarked
package dev.wits.importers.btcpp;

import org.jspecify.annotations.NullMarked;
