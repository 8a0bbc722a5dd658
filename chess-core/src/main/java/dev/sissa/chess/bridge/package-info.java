/**
 * Converts public values to the internal ones and back, for the searches that convert once at their root. Not exported,
 * and free to change in any release.
 */
package dev.sissa.chess.bridge;
