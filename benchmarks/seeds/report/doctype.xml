<?xml version="1.1" encoding="ISO-8859-1"?><!DOCTYPE testsuite [<!ENTITY e "x">]><?pi x?><testsuite><testcase name="a"><error>&e;</error></testcase></testsuite>
