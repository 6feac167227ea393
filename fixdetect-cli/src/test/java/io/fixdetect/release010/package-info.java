/**
 * Programs written against release 0.1.0. They use every class and method that its docs name, and whatever a user of those
 * needs. They are what the release promises: if one no longer compiles or passes, change the library and not the program.
 */
package io.fixdetect.release010;
