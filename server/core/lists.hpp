#pragma once

#include <algorithm>

namespace heraldo {

template <class List, class Item>
bool contains(const List& list, const Item& item) {
  return std::find(list.begin(), list.end(), item) != list.end();
}

// The first item that passes the test, or null.
template <class List, class Test>
auto* find_where(List& list, Test test) {
  const auto found = std::find_if(list.begin(), list.end(), test);
  return found == list.end() ? nullptr : &*found;
}

template <class List, class Test>
int count_where(const List& list, Test test) {
  return static_cast<int>(std::count_if(list.begin(), list.end(), test));
}

template <class List>
int size_of(const List& list) {
  return static_cast<int>(list.size());
}

// Appends, and drops the oldest beyond `most`.
template <class List>
void push_bounded(List& list, typename List::value_type item, std::size_t most) {
  list.push_back(std::move(item));
  if (list.size() > most) list.erase(list.begin());
}

}  // namespace heraldo
