#include "app/http/large_bodies.hpp"

#include "app/http/responses.hpp"
#include "app/services/logging.hpp"

namespace heraldo::app {

void UploadedFile::add(std::string piece, Added added) {
  loop_.work("uploads",
             [self = shared_from_this(), piece = std::move(piece), added = std::move(added)]() -> net::Task {
               std::optional<net::Response> refusal;
               try {
                 self->file_.add(piece);
               } catch (const std::exception&) {
                 refusal = exception_response();
                 self->file_.remove();
               }
               return [added, refusal] { added(refusal); };
             });
}

void UploadedFile::discard(net::Task then) {
  loop_.work("uploads", [self = shared_from_this(), then = std::move(then)] {
    self->file_.remove();
    return then;
  });
}

net::Reply UploadedFile::discarding_before(net::Reply reply) {
  return [self = shared_from_this(), reply = std::move(reply)](const net::Response& response) {
    self->discard([reply, response] { reply(response); });
  };
}

net::NextPiece pieces_from_worker(net::Loop& loop, std::string queue, std::function<std::string()> make) {
  const auto maker = std::make_shared<std::function<std::string()>>(std::move(make));
  return [&loop, queue = std::move(queue), maker](const net::TakePiece& take) {
    loop.work(queue, [maker, take]() -> net::Task {
      std::string piece;
      try {
        piece = (*maker)();
      } catch (const std::exception& error) {
        log_warning(std::string("A download was broken off: ") + error.what());
      }
      return [take, piece = std::move(piece)]() mutable { take(std::move(piece)); };
    });
  };
}

net::Pieces pieces_of(std::shared_ptr<const std::string> text) {
  const std::uint64_t size = text->size();
  return {size, [text = std::move(text), sent = std::size_t{0}](const net::TakePiece& take) mutable {
            std::string piece = text->substr(sent, net::piece_size);
            sent += piece.size();
            take(std::move(piece));
          }};
}

}  // namespace heraldo::app
