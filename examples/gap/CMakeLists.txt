cmake_minimum_required(VERSION 3.25)
project(gap CXX)
find_package(opferry REQUIRED)
opferry_add_plugin(gap SPECS gap.yaml SOURCES gap.cc)
