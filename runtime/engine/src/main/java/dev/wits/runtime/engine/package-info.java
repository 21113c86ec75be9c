/** The running state of a simulation, and the contract that every node and value keeps. */
@NullMarked
package dev.wits.runtime.engine;

import org.jspecify.annotations.NullMarked;
